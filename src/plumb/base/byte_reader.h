#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "plumb/base/bytes.h"

namespace plumb {

/// A cursor over part of a little-endian file. Every read is checked, and takes the name of what it reads,
/// so that a failure is an `Error` with the file, the place and the field. It owns no bytes.
class ByteReader {
public:
    /// `name` starts each error message: a file's name, as a rule.
    ByteReader(ByteSpan bytes, std::string name);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::size_t size() const { return bytes_.size(); }
    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] std::size_t remaining() const { return size() - offset_; }

    template <class T>
        requires std::is_trivially_copyable_v<T>
    T read(std::string_view what) {
        T value;
        std::memcpy(&value, take(sizeof(T), what).data(), sizeof(T));
        return value;
    }

    std::uint8_t u8(std::string_view what) { return read<std::uint8_t>(what); }
    std::uint16_t u16(std::string_view what) { return read<std::uint16_t>(what); }
    std::uint32_t u32(std::string_view what) { return read<std::uint32_t>(what); }

    /// Refuses NaN and infinity.
    float f32(std::string_view what);

    /// The count is checked against the bytes that are left before anything is allocated.
    template <class T>
        requires std::is_trivially_copyable_v<T>
    std::vector<T> array(std::uint32_t count, std::string_view what) {
        const ByteSpan source = take(std::uint64_t{count} * sizeof(T), what);
        std::vector<T> values(count);
        if (count > 0) std::memcpy(values.data(), source.data(), source.size());
        return values;
    }

    /// Fills `values`, and refuses NaN and infinity.
    void floats(std::span<float> values, std::string_view what);

    ByteSpan take(std::uint64_t count, std::string_view what) {
        if (count > remaining()) fail_past_end(offset_ + count, what);
        const ByteSpan taken = bytes_.subspan(offset_, count);
        offset_ += count;
        return taken;
    }

    std::string_view text(std::uint64_t count, std::string_view what) { return as_text(take(count, what)); }

    /// Text up to a NUL, which is consumed too.
    std::string_view c_string(std::string_view what);

    /// Moves to `offset` from the start of this reader, where `what` is said to be.
    ByteReader& seek(std::uint64_t offset, std::string_view what);

    /// A reader of the next `count` bytes alone, which this one skips.
    ByteReader part(std::uint64_t count, std::string_view what);

    /// This reader with `place`, such as "chunk (3, 12)", added to its errors.
    [[nodiscard]] ByteReader within(std::string_view place) const;

    /// Throws an `Error` about this file and place.
    [[noreturn]] void fail(std::string_view cause,
                           std::string_view advice = "The file is damaged: copy it again.") const;

private:
    [[noreturn]] void fail_past_end(std::uint64_t end, std::string_view what) const;

    ByteSpan bytes_;
    std::string name_;
    std::size_t offset_ = 0;
    std::size_t start_in_file_ = 0;
    std::size_t file_size_;
};

}  // namespace plumb
