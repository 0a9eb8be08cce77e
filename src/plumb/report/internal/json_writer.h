#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/compile.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "plumb/report/internal/json_parts.h"

namespace plumb::report_detail {

/// RapidJSON's streaming writer, with the conventions of `document`. For a document that is made for each
/// line of a long input, where building a `Json` tree would take most of the time.
///
///     json.key("tile").object([&] { json.key("x").value(32); });
class JsonWriter {
public:
    JsonWriter& key(std::string_view name) {
        writer_.Key(name.data(), static_cast<rapidjson::SizeType>(name.size()));
        return *this;
    }

    void null() { writer_.Null(); }
    void value(bool truth) { writer_.Bool(truth); }
    void value(std::signed_integral auto whole) { writer_.Int64(whole); }
    void value(std::unsigned_integral auto whole) { writer_.Uint64(whole); }

    /// RapidJSON's own digits are not always the shortest. A whole number keeps its ".0", since a reader with
    /// types expects a real number.
    void value(double real) {
        if (!std::isfinite(real)) return null();
        std::array<char, 32> digits{};
        char* end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), real);
        if (std::none_of(digits.data(), end, [](char c) { return c == '.' || c == 'e'; }))
            end = std::copy_n(".0", 2, end);
        writer_.RawValue(digits.data(), static_cast<std::size_t>(end - digits.data()),
                         rapidjson::kNumberType);
    }

    template <class T>
    void value(const std::optional<T>& maybe) {
        maybe ? value(*maybe) : null();
    }

    /// An empty name is a name that is not known.
    void name(std::string_view words) { words.empty() ? null() : text(words); }

    void text(std::string_view words) {
        // `document` mends bad UTF-8, and escapes the characters that a terminal would obey.
        if (words.empty() || std::ranges::any_of(words, [](char c) { return c < ' ' || c > '~'; }))
            return tree(words);
        writer_.String(words.data(), static_cast<rapidjson::SizeType>(words.size()));
    }

    void tree(const Json& json) {
        const std::string written = document(json);
        writer_.RawValue(written.data(), written.size(), rapidjson::kObjectType);
    }

    void object(const auto& write_members) {
        writer_.StartObject();
        write_members();
        writer_.EndObject();
    }

    /// An object for what `maybe` holds or points to, or else null.
    void object(const auto& maybe, const auto& write_members) {
        maybe ? object([&] { write_members(*maybe); }) : null();
    }

    void array(const auto& elements, const auto& write_element) {
        writer_.StartArray();
        for (const auto& element : elements) write_element(element);
        writer_.EndArray();
    }

    [[nodiscard]] std::string_view written() const { return {buffer_.GetString(), buffer_.GetSize()}; }

private:
    static constexpr std::size_t usual_bytes = 2048;

    rapidjson::StringBuffer buffer_{nullptr, usual_bytes};
    rapidjson::Writer<rapidjson::StringBuffer> writer_{buffer_};
};

}  // namespace plumb::report_detail
