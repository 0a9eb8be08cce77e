#pragma once

namespace plumb {

/// The advice that goes with any newer client's format.
inline constexpr const char* supported_clients = "Use the files of a 1.12, 2.4.3 or 3.3.5a client.";

}  // namespace plumb
