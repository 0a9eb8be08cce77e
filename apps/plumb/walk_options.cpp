#include "walk_options.h"

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/coords/convert.h"

namespace plumb::cli {

MeshSource parse_mesh_source(std::string_view word) {
    for (const MeshSource source : {MeshSource::server, MeshSource::built}) {
        if (equal_ignoring_case(word, name(source))) return source;
    }
    throw Error("--mesh is " + in_quotes(word), "Give server or built.");
}

Walker parse_walker(std::string_view word) {
    if (equal_ignoring_case(word, "player")) return player_walker;
    if (equal_ignoring_case(word, "creature")) return creature_walker;
    throw Error("--as is " + in_quotes(word), "Give player or creature.");
}

void WalkOptions::declare(Command& command) {
    command.optional("--mesh MESH", mesh_,
                     "server, for the mmaps/ of --server-data, or built. Default: server if it has the map");
    command.optional("--as WALKER", as_, "player or creature. Default: player");
}

std::optional<MeshSource> WalkOptions::source(bool with_objects) const {
    if (!mesh_) return with_objects ? std::optional(MeshSource::built) : std::nullopt;
    if (parse_mesh_source(*mesh_) == MeshSource::built) return MeshSource::built;
    if (with_objects)
        throw Error("a server's mesh has no game objects", "Give --mesh built, or leave --objects out.");
    return MeshSource::server;
}

Walker WalkOptions::walker() const { return as_ ? parse_walker(*as_) : player_walker; }

std::string_view WalkOptions::walker_name() const {
    return walker() == player_walker ? "player" : "creature";
}

std::string point_text(CanonicalPosition position) {
    const ServerPosition at = to_server(position);
    return fmt::format("{:.2f} {:.2f} {:.2f}", at.x(), at.y(), at.z());
}

std::string why_incomplete(const NavGaps& answer) {
    if (answer.problems.empty())
        return "buildings or game objects near here are unknown, and could change the answer";
    const std::size_t others = answer.problems.size() - 1;
    return answer.problems.front() + (others > 0 ? fmt::format("; and {} more in the warnings", others) : "");
}

}  // namespace plumb::cli
