#pragma once

/// What the module imports from src/wasm.ts. An exported function takes its arguments one by one, in the
/// order in which TypeScript listed them, and gives its results likewise. It keeps nothing between calls.

#include <array>
#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

namespace plumb::wasm {

[[clang::import_name("take_number")]] double take_number();
[[clang::import_name("give_number")]] void give_number(double number);

/// The size of the bytes that are next to be taken.
[[clang::import_name("next_size")]] std::size_t next_size();
[[clang::import_name("take_bytes")]] void take_bytes(void* into);
[[clang::import_name("give_bytes")]] void give_bytes(const void* bytes, std::size_t size);

/// Runs the caller's callback, which may throw, or call the module again.
[[clang::import_name("ask")]] double ask(int first, int second, int third, int fourth);

/// Throws a RangeError.
[[noreturn, clang::import_name("refuse")]] void refuse(const char* message, std::size_t size);

/// TypeScript has checked that the number is an `int`.
inline int take_int() { return static_cast<int>(take_number()); }

template <class Enum>
Enum take_enum() {
    return static_cast<Enum>(take_int());
}

template <class... Numbers>
void give_numbers(Numbers... numbers) {
    (give_number(static_cast<double>(numbers)), ...);
}

inline std::string take_text() {
    std::string text(next_size(), '\0');
    take_bytes(text.data());
    return text;
}

inline void give_text(std::string_view text) { give_bytes(text.data(), text.size()); }

/// An object that outlives a call is held by JavaScript as its bytes, so that nobody has to free it.
template <class Object>
void give_object(const Object& object) {
    const auto bytes = std::bit_cast<std::array<std::byte, sizeof(Object)>>(object);
    give_bytes(bytes.data(), bytes.size());
}

template <class Object>
Object take_object() {
    std::array<std::byte, sizeof(Object)> bytes;
    take_bytes(bytes.data());
    return std::bit_cast<Object>(bytes);
}

}  // namespace plumb::wasm
