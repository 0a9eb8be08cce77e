#pragma once

/// The rules, in the order in which they run. Each adds findings to subjects, or says why it cannot judge
/// them.

#include <span>

#include "plumb/audit/internal/subject.h"

namespace plumb {

/// `unknown-map`, `off-map` and `bad-facing`. Clears `stands` for a row whose ground is not to be looked for.
void check_numbers(const AuditContext& context, std::span<Subject> subjects);

/// `under-ground`, `in-air`, `no-ground` and `wrong-zone` for one row, on any thread.
void check_ground(const AuditContext& context, const WorldMap& map, Subject& subject);

/// Takes back the `in-air` of whatever rests on a game object.
void excuse_supported(const AuditContext& context, std::span<Subject> subjects);

/// `swapped-axes`, in place of the finding of a row that is nowhere.
void check_axes(const AuditContext& context, std::span<Subject> subjects);

/// `duplicate`.
void check_duplicates(std::span<Subject> subjects);

/// `trigger-loop`, `dangling-link` and `no-graveyard`.
void check_links(const AuditContext& context, std::span<Subject> subjects);

}  // namespace plumb
