#pragma once

#include <filesystem>
#include <functional>

#include "plumb/client/client.h"

namespace plumb {

/// Gives the console the command `screenshot [NAME]`, and the client the handler by which its server asks for
/// one. Each writes what `capture` returns to `folder/wowee_NAME.png`. A name is up to 64 letters, digits,
/// underscores, hyphens and single dots, so it cannot leave the folder; with none, it is the first free
/// number.
void add_screenshots(Client& client, Console& console, const std::filesystem::path& folder,
                     const std::function<Bytes()>& capture);

}  // namespace plumb
