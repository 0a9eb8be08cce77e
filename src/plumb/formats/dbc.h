#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "plumb/base/bytes.h"

namespace plumb {

/// A client's table: rows of 4-byte fields, and the strings that they point to. The file does not say what
/// a field holds; tables.h and dbc_columns.h do. Rows and fields count from 0, and one that is out of range
/// is an `Error`.
class Dbc {
public:
    /// Copies `bytes`. `name` starts each error message.
    Dbc(ByteSpan bytes, std::string name);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] std::size_t fields() const { return fields_; }

    [[nodiscard]] std::uint32_t u32(std::size_t row, std::size_t field) const;

    /// Refuses NaN and infinity.
    [[nodiscard]] float f32(std::size_t row, std::size_t field) const;

    /// UTF-8.
    [[nodiscard]] std::string text(std::size_t row, std::size_t field) const;

    /// The first text that is not empty among `slots` fields, one a language, that start at `field`.
    [[nodiscard]] std::string localised_text(std::size_t row, std::size_t field, std::size_t slots) const;

    /// Whether the field's value is the offset of a string's first byte.
    [[nodiscard]] bool points_at_text(std::size_t row, std::size_t field) const;

    /// Throws an `Error` about one field.
    [[noreturn]] void fail(std::size_t row, std::size_t field, std::string_view cause) const;

private:
    std::string name_;
    std::size_t rows_ = 0;
    std::size_t fields_ = 0;
    Bytes records_;
    std::string strings_;
};

}  // namespace plumb
