#include "plumb/worlddb/database.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <tuple>
#include <utility>

#include "plumb/base/text.h"
#include "plumb/sql/store.h"
#include "plumb/worlddb/internal/known_tables.h"
#include "plumb/worlddb/internal/sources.h"
#include "plumb/worlddb/internal/table_catalogue.h"
#include "plumb/worlddb/internal/typed_rows.h"
#include "plumb/worlddb/internal/unknown_tables.h"

namespace plumb {
namespace {

/// The projects that most tables fit: one, or all that tie. It is a vote, since a fork or an old version may
/// have a table or two in another project's form.
std::vector<ServerProject> likeliest_projects(const sql::Store& store) {
    std::array<int, std::size(all_server_projects)> votes{};
    for (const worlddb_detail::KnownTable& table : worlddb_detail::known_tables()) {
        if (!store.has_table(table.name)) continue;
        const unsigned servers = worlddb_detail::servers_with(table, store.column_names(table.name));
        for (std::size_t i = 0; i < votes.size(); ++i) votes[i] += static_cast<int>((servers >> i) & 1U);
    }
    std::vector<ServerProject> projects;
    for (std::size_t i = 0; i < votes.size(); ++i) {
        if (votes[i] == std::ranges::max(votes)) projects.push_back(all_server_projects[i]);
    }
    return projects;
}

std::vector<RefusedSql> refused_sql_in(const sql::Store& store) {
    std::vector<RefusedSql> refused;
    for (const auto& [index, name, reason] : store.refused_statements()) {
        const DbWarning& warning = store.warnings()[index];
        const worlddb_detail::KnownTable* known = worlddb_detail::find_known_table(name);
        const StoredTable table{
            .kind = known != nullptr ? known->kind.value_or(TableKind::scripts) : TableKind::scripts,
            .name = name,
            .whole = store.has_table(name) && store.is_whole(name)};
        refused.push_back({{std::make_shared<const std::string>(warning.file),
                            warning.line,
                            std::make_shared<const StoredTable>(table),
                            {}},
                           reason});
    }
    return refused;
}

}  // namespace

std::string_view name(ServerProject project) {
    return worlddb_detail::server_names[static_cast<std::size_t>(project)];
}

bool TableLayout::has(std::string_view column) const {
    return std::ranges::any_of(
        columns, [&](const sql::Column& each) { return equal_ignoring_case(each.name, column); });
}

struct Database::State {
    sql::KeptTables world_tables_noting_skipped() {
        sql::KeptTables kept = worlddb_detail::world_tables();
        kept.on_skipped = [this](std::string_view table, std::span<const std::string> columns) {
            const std::vector<std::string>& files = store.files();
            skipped.note_statement(table, columns, files.empty() ? std::string_view() : files.back());
        };
        kept.on_skipped_definition = [this](std::string_view table) { skipped.note_definition(table); };
        return kept;
    }

    worlddb_detail::SkippedTables skipped;
    sql::Store store{world_tables_noting_skipped()};

    /// So that reading the rows again does not repeat their warnings.
    std::set<std::tuple<std::string, std::uint32_t, std::string>> row_warnings;
};

Database::Database() : state_(std::make_unique<State>()) {}
Database::Database(Database&&) noexcept = default;
Database& Database::operator=(Database&&) noexcept = default;
Database::~Database() = default;

void Database::apply(const std::string& source) {
    std::error_code ignored;
    if (worlddb_detail::looks_like_server_address(source) && !std::filesystem::exists(source, ignored)) {
        worlddb_detail::apply_live(state_->store, worlddb_detail::parse_server_address(source));
    } else {
        worlddb_detail::apply_path(state_->store, source);
    }
}

bool Database::includes_update(const std::string& file) const {
    return worlddb_detail::is_merged_update(state_->store, file);
}

void Database::apply_again(const std::string& file) { state_->store.run_file_again(file); }

void Database::freeze_after(std::function<bool(const std::string& file)> is_last) {
    state_->store.freeze_after(std::move(is_last));
}

void Database::apply_built_in() {
    worlddb_detail::apply_csv(state_->store, worlddb_detail::built_in_starts_csv(),
                              worlddb_detail::built_in_starts_name);
}

WorldDb Database::read_rows() {
    std::vector<DbWarning> warnings;
    WorldDb db = worlddb_detail::read_typed_rows(state_->store, warnings);
    db.projects = likeliest_projects(state_->store);
    db.tables_not_read = state_->skipped.not_read();
    db.refused_sql = refused_sql_in(state_->store);
    for (DbWarning& warning : warnings) {
        if (state_->row_warnings.emplace(warning.file, warning.line, warning.message).second)
            state_->store.warn(std::move(warning));
    }
    return db;
}

QueryResult Database::query(std::string_view sql) { return state_->store.query(sql); }

std::optional<TableLayout> Database::layout_of(std::string_view table) const {
    if (!state_->store.has_table(table)) return std::nullopt;
    return TableLayout{state_->store.columns(table), state_->store.is_whole(table)};
}

std::optional<std::string> Database::server() const {
    const std::vector<ServerProject> projects = likeliest_projects(state_->store);
    if (projects.size() > 1) return std::nullopt;
    return std::string(name(projects.front()));
}

const std::vector<std::string>& Database::files() const { return state_->store.files(); }

std::vector<std::string> Database::tables_not_read_in(const std::string& file) const {
    return state_->skipped.not_read(file);
}

const std::vector<DbWarning>& Database::warnings() const { return state_->store.warnings(); }

const std::vector<UnmatchedUpdate>& Database::unmatched_updates() const {
    return state_->store.unmatched_updates();
}

const std::vector<sql::RefusedStatement>& Database::refused_statements() const {
    return state_->store.refused_statements();
}

const std::vector<sql::Directive>& Database::directives() const { return state_->store.directives(); }

}  // namespace plumb
