#include "walk_options.h"

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"

namespace plumb::cli {

void WalkOptions::declare(Command& command) {
    command.optional("--mesh MESH", mesh_,
                     "server, for the mmaps/ of --server-data, or built. Default: server if it has the map");
    command.optional("--as WALKER", as_, "player or creature. Default: player");
}

std::optional<MeshSource> WalkOptions::source(bool with_objects) const {
    if (!mesh_) return with_objects ? std::optional(MeshSource::built) : std::nullopt;
    if (equal_ignoring_case(*mesh_, name(MeshSource::built))) return MeshSource::built;
    if (!equal_ignoring_case(*mesh_, name(MeshSource::server)))
        throw Error("--mesh is " + in_quotes(*mesh_), "Give server or built.");
    if (with_objects)
        throw Error("a server's mesh has no game objects", "Give --mesh built, or leave --objects out.");
    return MeshSource::server;
}

Walker WalkOptions::walker() const { return walker_name() == "player" ? player_walker : creature_walker; }

std::string_view WalkOptions::walker_name() const {
    if (!as_ || equal_ignoring_case(*as_, "player")) return "player";
    if (equal_ignoring_case(*as_, "creature")) return "creature";
    throw Error("--as is " + in_quotes(*as_), "Give player or creature.");
}

std::string why_incomplete(const NavGaps& answer) {
    if (answer.problems.empty())
        return "buildings or game objects near here are unknown, and could change the answer";
    const std::size_t others = answer.problems.size() - 1;
    return answer.problems.front() + (others > 0 ? fmt::format("; and {} more in the warnings", others) : "");
}

}  // namespace plumb::cli
