#include "plumb/base/encoding.h"

#include <cerrno>
#include <cstdint>
#include <memory>

#include <iconv.h>

#include "plumb/base/error.h"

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

std::size_t utf8_sequence_length(std::string_view text) {
    if (text.empty()) return 0;
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
    const unsigned char lead = byte(0);
    if (lead < 0x80) return 1;
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
    for (std::size_t i = 1; i < length; ++i) {
        if ((byte(i) & 0xC0) != 0x80) return 0;
    }
    const bool overlong = (lead == 0xE0 && byte(1) < 0xA0) || (lead == 0xF0 && byte(1) < 0x90);
    const bool no_character = (lead == 0xED && byte(1) >= 0xA0) || (lead == 0xF4 && byte(1) >= 0x90);
    return overlong || no_character ? 0 : length;
}

bool is_utf8(std::string_view text) {
    while (const std::size_t length = utf8_sequence_length(text)) text.remove_prefix(length);
    return text.empty();
}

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
