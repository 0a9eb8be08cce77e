#pragma once

#include <stdexcept>
#include <string>

namespace plumb {

/// Bad input. `what()` reads "file: place: cause"; `advice()` is a sentence on what to do about it.
/// "There is none" is never an error: it is a returned value.
class Error : public std::runtime_error {
public:
    Error(const std::string& problem, const std::string& advice)
        : std::runtime_error(problem), advice_(advice) {}

    [[nodiscard]] const char* advice() const noexcept { return advice_.what(); }

    /// The same error with `place` (a file, a line) in front of it.
    [[nodiscard]] Error within(const std::string& place) const { return {place + ": " + what(), advice()}; }

private:
    std::runtime_error advice_;  // Copies without throwing, as an exception's members must.
};

}  // namespace plumb
