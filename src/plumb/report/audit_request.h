#pragma once

/// A whole audit in one call: from a server's files and a user's filters to the findings that are left.

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "plumb/audit/audit.h"

namespace plumb {

/// A server's tables, and what reading them left out. Threads may share the value.
struct ServerTables {
    std::vector<std::string> sources;  ///< What was given to `read_server_tables`.
    std::vector<std::string> files;    ///< Each file or server that the sources led to.
    WorldDb rows;
    std::vector<DbWarning> warnings;
    std::vector<Unchecked> unread;  ///< The positions that never became a row: see `unread_positions`.
    std::vector<sql::Directive> directives = {};  ///< The comments that may accept findings.

    /// For each file, the tables of `rows.tables_not_read` that the file creates or changes.
    std::map<std::string, std::vector<std::string>> tables_not_read_by_file = {};
};

/// Applies each source in order, as `Database::apply` does. With no source, the tables hold the built-in
/// start positions.
[[nodiscard]] ServerTables read_server_tables(const std::vector<std::string>& sources);

/// What to audit, in the words that a user types. Each list that is not empty narrows the audit.
struct AuditRequest {
    std::vector<std::string> maps = {};    ///< Ids, directories or names.
    std::vector<std::string> zones = {};   ///< Ids or names of zones or areas.
    std::vector<std::string> rules = {};   ///< Such as "under-ground".
    std::vector<std::string> tables = {};  ///< Such as "creature". A table that no source has is an `Error`.

    /// Audit only the rows that these files set. A file that is among the sources is judged in its own place
    /// in their order, whatever later files do to its rows. The other files are applied after the sources.
    std::vector<std::string> only = {};

    double error_yards = AuditOptions().error_yards;  ///< A row this far off the ground is an error.
    double note_yards = AuditOptions().note_yards;    ///< A row this far off the ground is a note.
    bool errors_only = false;                         ///< Leave the notes out.

    /// The path of a file from `to_baseline`. The findings that the file accepts are left out.
    std::optional<std::string> baseline = {};

    /// As `AuditOptions::progress`.
    std::function<void(std::size_t done, std::size_t total)> progress = {};

    /// Told of each warning about the tables as soon as they are read, before an `Error` can hide it.
    std::function<void(const DbWarning&)> warn = {};

    /// "server" or "built": see `AuditOptions::mesh`.
    std::optional<std::string> mesh = {};

    bool assume_maps = true;  ///< As `AuditOptions::assume_maps`.

    static constexpr std::tuple bound_members{
        &AuditRequest::maps,       &AuditRequest::zones,       &AuditRequest::rules,
        &AuditRequest::tables,     &AuditRequest::only,        &AuditRequest::error_yards,
        &AuditRequest::note_yards, &AuditRequest::errors_only, &AuditRequest::baseline,
        &AuditRequest::progress,   &AuditRequest::warn};
};

struct AuditReport {
    AuditResult result;        ///< The unchecked rows include the positions that could not be read.
    std::size_t accepted = 0;  ///< How many findings the baseline and comments took out of `result`.

    /// The tables that seem to hold positions and are not known, so that none of their rows was judged.
    /// With `AuditRequest::only`, just the tables that those files create or change.
    std::vector<std::string> tables_not_read = {};

    std::vector<std::string> files_without_positions = {};  ///< Those of `AuditRequest::only` that set none.

    std::string baseline = {};  ///< The text of `AuditRequest::baseline`. Empty if there was none.

    /// What the request narrowed the audit to, such as "zone Elwynn Forest" and "errors only".
    std::vector<std::string> scope = {};
};

/// Reads the sources and audits them. A bad filter or a missing baseline is an `Error` before any source is
/// read, and so are sources that hold no position at all. Afterwards, `take_all_warnings` says which models
/// and parts of game files were left out.
///
///     const AuditReport report = run_audit(world, {"azerothcore-wotlk"}, {.only = {"new_update.sql"}});
[[nodiscard]] AuditReport run_audit(const World& world, const std::vector<std::string>& sources,
                                    const AuditRequest& request = {});

/// The same for tables that are already read. Their sources are read again if `request.only` names any
/// file but the last that was applied.
[[nodiscard]] AuditReport audit_tables(const World& world, const ServerTables& tables,
                                       const AuditRequest& request = {});

}  // namespace plumb
