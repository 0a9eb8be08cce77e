#include "plumb/formats/internal/server_map_header.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include <fmt/format.h>

#include "plumb/base/text.h"

namespace plumb {
namespace {

constexpr std::array mangos_bits{LiquidKind::magma, LiquidKind::ocean, LiquidKind::slime, LiquidKind::water};
constexpr std::array trinity_bits{LiquidKind::water, LiquidKind::ocean, LiquidKind::magma, LiquidKind::slime};

constexpr ServerMapVersion server_map_versions[] = {
    // stored, build, explore bits, liquid id, liquid bits
    {"z1.3", false, true, false, mangos_bits},
    {"z1.4", false, true, true, mangos_bits},
    {"v1.3", true, true, false, trinity_bits},
    {{"\x09\0\0\0", 4}, true, false, true, trinity_bits},
    {{"\x0A\0\0\0", 4}, true, false, true, trinity_bits},
};

/// The build of 3.3.5a. Servers for later clients use the same version numbers for other layouts.
constexpr std::uint32_t last_client_build = 12340;

ServerMapVersion read_map_version(ByteReader& file) {
    const std::string_view stored = file.text(4, "the version");
    const auto* version = std::ranges::find(server_map_versions, stored, &ServerMapVersion::stored);
    if (version != std::end(server_map_versions)) return *version;
    const bool is_number = stored.back() == '\0';
    const std::string shown =
        is_number ? std::to_string(ByteReader(as_bytes(stored), {}).u32({})) : in_quotes(stored);
    file.fail(fmt::format("unknown .map version {}", shown),
              "Versions z1.3, z1.4, v1.3, 9 and 10 can be read. Give the client itself, with --client.");
}

ByteReader read_map_part(ByteReader& header, std::string_view what) {
    const std::uint32_t offset = header.u32("the header");
    const std::uint32_t size = header.u32("the header");
    return ByteReader(header).seek(size == 0 ? 0 : offset, what).part(size, what);
}

}  // namespace

ServerMapParts split_server_map(ByteReader file) {
    if (const std::string_view signature = file.text(4, "the signature"); signature != "MAPS") {
        file.fail(fmt::format("not a server's .map: it starts with {}, not 'MAPS'", in_quotes(signature)),
                  "Check that it is the right file.");
    }
    const ServerMapVersion version = read_map_version(file);
    if (const std::uint32_t build = version.has_build ? file.u32("the build") : 0;
        build > last_client_build) {
        file.fail(fmt::format("extracted from client build {}, which is later than 3.3.5a", build),
                  "Use the data of a server for 1.12, 2.4.3 or 3.3.5a.");
    }
    return {version, read_map_part(file, "the areas"), read_map_part(file, "the heights"),
            read_map_part(file, "the liquids"), read_map_part(file, "the holes")};
}

void expect_part_tag(ByteReader& part, std::string_view tag) {
    const std::string_view stored = part.text(tag.size(), fmt::format("the tag {}", tag));
    if (stored != tag) part.fail(fmt::format("the {} part starts with {}", tag, in_quotes(stored)));
}

}  // namespace plumb
