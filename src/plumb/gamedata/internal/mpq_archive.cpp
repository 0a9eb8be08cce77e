#include <algorithm>
#include <mutex>
#include <utility>

#include <StormLib.h>
#include <fmt/format.h>
#include <zlib.h>

#include "plumb/base/byte_reader.h"
#include "plumb/base/error.h"
#include "plumb/base/limits.h"
#include "plumb/base/text.h"
#include "plumb/gamedata/internal/file_layer.h"
#include "plumb/gamedata/internal/mpq_header.h"
#include "plumb/gamedata/internal/once.h"
#include "plumb/gamedata/stormlib_lock.h"

namespace plumb {
namespace {

constexpr const char* damaged_archive_advice = "The archive is damaged: copy it again.";

std::string label_of(const std::filesystem::path& archive, std::string_view name) {
    return fmt::format("{}: {}", archive.string(), printable(name));
}

/// A file inside an archive. It holds StormLib's lock for as long as it lives.
class StoredFile {
public:
    StoredFile(HANDLE archive, const std::filesystem::path& path, const std::string& name)
        : path_(path), name_(name) {
        if (name.size() >= MAX_PATH || SFileOpenFileEx(archive, name.c_str(), SFILE_OPEN_FROM_MPQ, &handle_))
            return;
        handle_ = nullptr;
        if (GetLastError() != ERROR_FILE_NOT_FOUND)
            throw Error(fmt::format("{}: its entry is not valid", label()), damaged_archive_advice);
    }
    ~StoredFile() {
        if (exists()) SFileCloseFile(handle_);
    }
    StoredFile(const StoredFile&) = delete;
    StoredFile& operator=(const StoredFile&) = delete;

    [[nodiscard]] bool exists() const { return handle_ != nullptr; }
    [[nodiscard]] std::string label() const { return label_of(path_, name_); }

    [[nodiscard]] DWORD info(SFileInfoClass what) const {
        DWORD value = 0;
        SFileGetFileInfo(handle_, what, &value, sizeof value, nullptr);
        return value;
    }

    [[nodiscard]] Bytes inflate() const {
        if ((info(SFileInfoFlags) & MPQ_FILE_PATCH_FILE) != 0) {
            throw Error(fmt::format("{}: an incremental patch, from Cataclysm or a later client", label()),
                        "Use the files of a 1.12, 2.4.3 or 3.3.5a client.");
        }
        const DWORD size = info(SFileInfoFileSize);
        if (size > limits::game_file_bytes) {
            throw Error(fmt::format("{}: would inflate to {} bytes, past the limit of {}", label(),
                                    with_commas(size), with_commas(limits::game_file_bytes)),
                        "No game file is that large: check the archive, or copy it again.");
        }
        Bytes bytes(size);
        DWORD filled = 0;
        if (size > 0 && (!SFileReadFile(handle_, bytes.data(), size, &filled, nullptr) || filled != size)) {
            throw Error(fmt::format("{}: cannot be inflated past byte {} of {}", label(), with_commas(filled),
                                    with_commas(size)),
                        damaged_archive_advice);
        }
        return bytes;
    }

private:
    std::unique_lock<std::mutex> lock_ = lock_stormlib();
    const std::filesystem::path& path_;
    const std::string& name_;
    HANDLE handle_ = nullptr;
};

class MpqArchive final : public FileLayer {
public:
    explicit MpqArchive(std::filesystem::path path) : path_(std::move(path)) {
        check_mpq_header(path_);
        // Names are found by hash, so opening reads nothing but the two tables.
        constexpr DWORD flags =
            MPQ_OPEN_READ_ONLY | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES | MPQ_OPEN_NO_HEADER_SEARCH;
        const auto lock = lock_stormlib();
        // StormLib would take the start of a relative path such as "http:" for a protocol.
        if (!SFileOpenArchive(std::filesystem::absolute(path_).c_str(), 0, flags, &handle_)) {
            throw Error(fmt::format("{}: its tables cannot be read (StormLib error {})", path_.string(),
                                    GetLastError()),
                        damaged_archive_advice);
        }
    }
    ~MpqArchive() override {
        const auto lock = lock_stormlib();
        SFileCloseArchive(handle_);
    }
    MpqArchive(const MpqArchive&) = delete;
    MpqArchive& operator=(const MpqArchive&) = delete;

    const std::filesystem::path& path() const override { return path_; }

    std::optional<LayerEntry> find(const std::string& name) const override {
        const StoredFile file(handle_, path_, name);
        if (!file.exists()) return std::nullopt;
        return LayerEntry{.size = file.info(SFileInfoFileSize),
                          .deleted = (file.info(SFileInfoFlags) & MPQ_FILE_DELETE_MARKER) != 0};
    }

    GameFile read(const std::string& name) const override {
        GameFile file{label_of(path_, name)};
        DWORD index = 0;
        {
            const StoredFile stored(handle_, path_, name);
            file.bytes = stored.inflate();
            index = stored.info(SFileInfoFileIndex);
        }
        const std::uint32_t expected = stored_checksum(index);
        const auto* data = reinterpret_cast<const Bytef*>(file.bytes.data());
        if (expected != 0 && expected != crc32_z(0, data, file.bytes.size())) {
            throw Error(fmt::format("{}: its bytes do not match the archive's checksum", file.name),
                        damaged_archive_advice);
        }
        return file;
    }

    std::vector<std::string> names() const override {
        const Bytes listfile = read_if_there(LISTFILE_NAME);
        std::vector<std::string> found;
        for (std::string_view rest = as_text(listfile); !rest.empty();) {
            const auto ends_name = [](char c) { return c == '\n' || c == '\r' || c == ';'; };
            const std::string_view line(rest.begin(), std::ranges::find_if(rest, ends_name));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            // No archive can hold a name that is too long for a path.
            if (line.empty() || line.size() >= MAX_PATH || line == LISTFILE_NAME || line == ATTRIBUTES_NAME)
                continue;
            if (found.size() == most_table_entries) {
                throw Error(fmt::format("{}: more than {} names", label_of(path_, LISTFILE_NAME),
                                        with_commas(most_table_entries)),
                            damaged_archive_advice);
            }
            found.emplace_back(line);
        }
        return found;
    }

private:
    Bytes read_if_there(const std::string& name) const {
        const StoredFile file(handle_, path_, name);
        return file.exists() ? file.inflate() : Bytes{};
    }

    /// A file's CRC-32 from the archive's attributes, or 0 if it has none. StormLib does not always notice
    /// a damaged sector, and returns what it could inflate.
    std::uint32_t stored_checksum(std::size_t index) const {
        const auto& checksums = checksums_.get([&] { return read_checksums(); });
        return index < checksums.size() ? checksums[index] : 0;
    }

    std::vector<std::uint32_t> read_checksums() const {
        const Bytes bytes = read_if_there(ATTRIBUTES_NAME);
        ByteReader attributes(bytes, label_of(path_, ATTRIBUTES_NAME));
        if (bytes.size() < 2 * sizeof(DWORD) || attributes.u32("the version") != MPQ_ATTRIBUTES_V1) return {};
        const std::uint32_t kinds = attributes.u32("the flags");
        if ((kinds & MPQ_ATTRIBUTE_CRC32) == 0) return {};
        // The checksums come first, then the times and the digests, each for every file.
        const std::size_t bytes_per_file = sizeof(DWORD) + ((kinds & MPQ_ATTRIBUTE_FILETIME) != 0 ? 8 : 0) +
                                           ((kinds & MPQ_ATTRIBUTE_MD5) != 0 ? MD5_DIGEST_SIZE : 0);
        const auto count = static_cast<std::uint32_t>(attributes.remaining() / bytes_per_file);
        return attributes.array<std::uint32_t>(std::min(count, block_count()), "the checksums");
    }

    std::uint32_t block_count() const {
        const auto lock = lock_stormlib();
        DWORD count = 0;
        SFileGetFileInfo(handle_, SFileMpqBlockTableSize, &count, sizeof count, nullptr);
        return count;
    }

    std::filesystem::path path_;
    HANDLE handle_ = nullptr;
    Once<std::vector<std::uint32_t>> checksums_;
};

}  // namespace

std::unique_ptr<FileLayer> open_mpq_archive(const std::filesystem::path& path) {
    return std::make_unique<MpqArchive>(path);
}

}  // namespace plumb
