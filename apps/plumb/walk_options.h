#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "command.h"
#include "plumb/nav/nav_mesh.h"

namespace plumb::cli {

/// The value of --mesh.
MeshSource parse_mesh_source(std::string_view word);

/// The value of --as.
Walker parse_walker(std::string_view word);

/// The options that say who walks, and on which navigation mesh. A bad value is an `Error` when it is read.
class WalkOptions {
public:
    /// Adds --mesh and --as.
    void declare(Command& command);

    [[nodiscard]] bool given() const { return mesh_ || as_; }
    [[nodiscard]] bool names_walker() const { return as_.has_value(); }

    /// As `NavMesh` takes it. Only a built mesh can have game objects.
    [[nodiscard]] std::optional<MeshSource> source(bool with_objects = false) const;

    [[nodiscard]] Walker walker() const;

    /// "player" or "creature".
    [[nodiscard]] std::string_view walker_name() const;

private:
    std::optional<std::string> mesh_;
    std::optional<std::string> as_;
};

/// What an incomplete answer about a mesh lacked.
std::string why_incomplete(const NavGaps& answer);

/// A point of a mesh in server space, such as "-9464.00 24.00 62.00".
std::string point_text(CanonicalPosition position);

}  // namespace plumb::cli
