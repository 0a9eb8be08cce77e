#pragma once

#include <string>

#include "plumb/base/error.h"

namespace plumb::test {

/// The message and advice of the `Error` that `action` throws, or "no error".
template <class Action>
std::string error_of(Action&& action) {
    try {
        static_cast<void>(action());
    } catch (const Error& error) {
        return std::string(error.what()) + "\n" + error.advice();
    }
    return "no error";
}

}  // namespace plumb::test
