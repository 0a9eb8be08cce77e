#include "plumb/worlddb/internal/sql/text_source.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <zlib.h>

#include "plumb/base/encoding.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/worlddb/internal/db_limits.h"

namespace plumb::sql {
namespace {

constexpr unsigned piece_bytes = 256 << 10;
constexpr std::string_view little_endian_mark = "\xFF\xFE";
constexpr std::string_view big_endian_mark = "\xFE\xFF";

void check_sql_file_length(std::uint64_t bytes) {
    if (bytes <= db_limits::sql_file_bytes) return;
    throw Error(fmt::format("longer than the limit of {} bytes", with_commas(db_limits::sql_file_bytes)),
                "Check that it is the right file, or split it into several.");
}

class FilePieces {
public:
    explicit FilePieces(const std::filesystem::path& path) {
        gzFile opened = gzopen(path.c_str(), "rb");
        if (!opened) throw Error(std::generic_category().message(errno), "Check the path.");
        file_.reset(opened, gzclose);
        std::error_code unsized;
        const std::uintmax_t size = std::filesystem::file_size(path, unsized);
        if (unsized) return;
        check_sql_file_length(size);
        stored_bytes_ = size;
    }

    std::string operator()() {
        std::string piece = std::exchange(held_back_, {});
        const bool more = read_onto(piece);
        if (std::exchange(first_, false) &&
            (piece.starts_with(little_endian_mark) || piece.starts_with(big_endian_mark))) {
            utf16_mark_ = piece.substr(0, 2);
            piece.erase(0, 2);
        }
        if (more) {
            const std::size_t whole = piece.size() - unfinished_bytes(piece);
            held_back_ = piece.substr(whole);
            piece.erase(whole);
        }
        if (!utf16_mark_.empty()) return decode_text(utf16_mark_ + piece);
        if (piece.find('\r') != std::string::npos) end_lines_alike(piece);
        return piece;
    }

private:
    /// False once the file has ended.
    bool read_onto(std::string& piece) {
        const std::size_t start = piece.size();
        piece.resize(start + piece_bytes);
        const int count = gzread(file_.get(), piece.data() + start, piece_bytes);
        int status = Z_OK;
        gzerror(file_.get(), &status);
        if (status == Z_ERRNO) throw Error(std::generic_category().message(errno), "Check the path.");
        if (status == Z_BUF_ERROR)
            throw Error("the gzip data ends early", "The file is cut short: copy it again.");
        if (count < 0) throw Error("the gzip data is damaged", "Copy the file again.");
        piece.resize(start + count);
        count_read(count);
        return std::cmp_equal(count, piece_bytes);
    }

    void count_read(std::size_t bytes) {
        read_bytes_ += bytes;
        check_sql_file_length(read_bytes_);
        if (!stored_bytes_ ||
            read_bytes_ <= std::max(db_limits::freely_inflated_bytes, *stored_bytes_ * db_limits::inflation))
            return;
        throw Error(fmt::format("it inflates to more than {} times its size", db_limits::inflation),
                    "No dump packs that well: check the file. If it is right, unpack it with gunzip.");
    }

    /// Half of a CRLF or of a surrogate pair waits for its other half.
    [[nodiscard]] std::size_t unfinished_bytes(std::string_view piece) const {
        if (utf16_mark_.empty()) return piece.ends_with('\r') ? 1 : 0;
        const bool little = utf16_mark_ == little_endian_mark;
        const auto high = static_cast<unsigned char>(piece[piece.size() - (little ? 1 : 2)]);
        const char low = piece[piece.size() - (little ? 2 : 1)];
        return (high & 0xFC) == 0xD8 || (high == 0 && low == '\r') ? 2 : 0;
    }

    static void end_lines_alike(std::string& piece) {
        std::size_t kept = 0;
        char previous = 0;
        for (const char c : piece) {
            if (c != '\n' || previous != '\r') piece[kept++] = c == '\r' ? '\n' : c;
            previous = c;
        }
        piece.resize(kept);
    }

    std::shared_ptr<gzFile_s> file_;
    std::optional<std::uint64_t> stored_bytes_;  ///< None for a pipe.
    std::uint64_t read_bytes_ = 0;
    std::string held_back_;
    std::string utf16_mark_;
    bool first_ = true;
};

}  // namespace

TextSource open_text_source(const std::filesystem::path& path) { return FilePieces(path); }

}  // namespace plumb::sql
