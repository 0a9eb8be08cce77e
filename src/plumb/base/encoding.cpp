#include "plumb/base/encoding.h"

#include <cerrno>
#include <cstdint>
#include <memory>

#include <iconv.h>

#include "plumb/base/error.h"
#include "plumb/base/internal/utf8.h"

namespace plumb {
namespace {

/// What `encoding` cannot hold becomes U+FFFD, `unit` bytes at a time.
std::string transcode(std::string_view text, const char* encoding, std::size_t unit) {
    iconv_t opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw Error(std::string("this system cannot read ") + encoding, "Save the text as UTF-8.");
    }
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    constexpr std::string_view replacement = "\xEF\xBF\xBD";
    std::string converted(text.size() * replacement.size(), '\0');
    char* in = const_cast<char*>(text.data());
    char* out = converted.data();
    std::size_t in_left = text.size();
    std::size_t out_left = converted.size();
    while (in_left > 0 &&
           iconv(converter.get(), &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1)) {
        const std::size_t skipped = std::min(unit, in_left);
        in += skipped;
        in_left -= skipped;
        out += replacement.copy(out, replacement.size());
        out_left -= replacement.size();
    }
    converted.resize(converted.size() - out_left);
    return converted;
}

std::string unify_line_endings(std::string text) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && i + 1 < text.size() && text[i + 1] == '\n') continue;
        text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    text.resize(kept);
    return text;
}

}  // namespace

std::string to_utf8(std::string_view text) {
    return is_utf8(text) ? std::string(text) : transcode(text, "WINDOWS-1252", 1);
}

std::string decode_text(std::string_view saved) {
    if (saved.starts_with("\xFF\xFE")) return unify_line_endings(transcode(saved.substr(2), "UTF-16LE", 2));
    if (saved.starts_with("\xFE\xFF")) return unify_line_endings(transcode(saved.substr(2), "UTF-16BE", 2));
    if (saved.starts_with("\xEF\xBB\xBF")) saved.remove_prefix(3);
    return unify_line_endings(to_utf8(saved));
}

}  // namespace plumb
