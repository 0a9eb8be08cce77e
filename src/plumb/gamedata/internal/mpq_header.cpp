#include "plumb/gamedata/internal/mpq_header.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>
#include <system_error>

#include <fmt/format.h>

#include "plumb/base/byte_reader.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"

namespace plumb {
namespace {

constexpr std::size_t longest_mpq_header = 208;
constexpr std::uint64_t table_entry_bytes = 16;
constexpr std::uint16_t largest_sector_shift = 15;  // 512 bytes << 15 is 16 MiB.

void check_mpq_fields(ByteReader header, std::uint64_t file_size) {
    const auto expect_inside = [&](std::uint64_t end, std::string_view what) {
        if (end <= file_size) return;
        header.fail(fmt::format("{} would reach byte {}, past the end of the file ({} bytes)", what,
                                with_commas(end), with_commas(file_size)),
                    "The archive is cut short or damaged: copy it again.");
    };
    const int version = header.seek(0x0C, "the header").u16("the version") + 1;
    if (version > 4) header.fail(fmt::format("unknown MPQ version {}", version));
    if (header.u16("the sector size") > largest_sector_shift) header.fail("the sector size is over 16 MiB");

    std::uint64_t hashes = header.u32("the hash table's offset");
    std::uint64_t blocks = header.u32("the block table's offset");
    const std::uint32_t hash_count = header.u32("the hash table's size");
    const std::uint32_t block_count = header.u32("the block table's size");
    if (std::max(hash_count, block_count) > most_table_entries) {
        header.fail(fmt::format("a table has more than {} entries", with_commas(most_table_entries)));
    }
    if (version >= 2) {
        expect_inside(header.read<std::uint64_t>("the header"), "the table of high offsets");
        hashes |= std::uint64_t{header.u16("the header")} << 32;
        blocks |= std::uint64_t{header.u16("the header")} << 32;
    }
    // From version 3 the tables may be compressed, and the header says how long the archive is.
    const std::uint64_t entry_bytes = version >= 3 ? 0 : table_entry_bytes;
    expect_inside(hashes + hash_count * entry_bytes, "the hash table");
    expect_inside(blocks + block_count * entry_bytes, "the block table");
    if (version < 3) return;
    expect_inside(header.read<std::uint64_t>("the header"), "the archive");
    const int offsets_and_sizes = version == 3 ? 2 : 7;
    for (int i = 0; i < offsets_and_sizes; ++i)
        expect_inside(header.read<std::uint64_t>("the header"), "a table");
}

}  // namespace

void check_mpq_header(const std::filesystem::path& path) {
    std::error_code error;
    const std::uint64_t file_size = std::filesystem::file_size(path, error);
    std::ifstream file;
    if (!error) file.open(path, std::ios::binary);
    if (!file.is_open()) {
        throw Error(fmt::format("{}: cannot be read{}", path.string(), error ? ": " + error.message() : ""),
                    "Check the path and its permissions.");
    }
    std::array<char, longest_mpq_header> start{};
    file.read(start.data(), start.size());
    ByteReader header(as_bytes({start.data(), static_cast<std::size_t>(file.gcount())}), path.string());
    if (const std::string_view signature = header.text(4, "the signature"); signature != "MPQ\x1A") {
        header.fail(fmt::format("not an MPQ archive: it starts with {}", in_quotes(signature)),
                    "Give a game folder, its Data folder, one MPQ, or a folder of extracted files.");
    }
    check_mpq_fields(header, file_size);
}

}  // namespace plumb
