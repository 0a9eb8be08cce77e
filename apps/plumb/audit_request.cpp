#include "audit_request.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include <fmt/format.h>

#include "input.h"
#include "output.h"
#include "plumb/base/file.h"
#include "plumb/base/text.h"
#include "plumb/report/baseline.h"
#include "progress_bar.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

/// `--rule a,b` is `--rule a --rule b`.
std::vector<std::string> comma_items(const std::vector<std::string>& lists) {
    std::vector<std::string> items;
    for (const std::string& list : lists) {
        for (const std::string_view item : split(list, ',')) items.emplace_back(trim(item));
    }
    return items;
}

double parse_yards(const std::string& text, std::string_view option) {
    const auto yards = parse_number(text);
    if (!yards || *yards <= 0)
        throw Error(fmt::format("{} is {}", option, in_quotes(text)), "Give a number of yards above 0.");
    return *yards;
}

bool is_same_file(const std::string& a, const std::string& b) {
    std::error_code ignored;
    return a == b || std::filesystem::equivalent(a, b, ignored);
}

/// Picks rows by their table, and by the file that last set them.
class RowPicker {
public:
    RowPicker(std::vector<std::string> tables, std::vector<std::string> files)
        : tables_(std::move(tables)), files_(std::move(files)) {}

    /// An empty `table` is one that is not known, and so may be any.
    bool picks(const std::string& table, const std::string& file) {
        const auto is_table = [&](const std::string& wanted) { return equal_ignoring_case(wanted, table); };
        if (!tables_.empty() && !table.empty() && std::ranges::none_of(tables_, is_table)) return false;
        if (files_.empty()) return true;
        const auto [known, is_new] = picked_files_.try_emplace(file);
        if (is_new)
            known->second = std::ranges::any_of(
                files_, [&](const std::string& only) { return is_same_file(only, file); });
        return known->second;
    }

    void check_tables(const WorldDb& db) const {
        std::vector<std::string> names;
        names.reserve(db.tables.size());
        for (const auto& table : db.tables) names.push_back(to_lower(table->name));
        for (const std::string& table : tables_) {
            if (std::ranges::count(names, to_lower(table)) > 0) continue;
            throw Error(fmt::format("the sources have no table {}", in_quotes(table)),
                        fmt::format("{}They have: {}.", did_you_mean(table, names), fmt::join(names, ", ")));
        }
    }

private:
    std::vector<std::string> tables_;
    std::vector<std::string> files_;
    std::map<std::string, bool> picked_files_;
};

}  // namespace

void AuditRequest::declare(Command& command) {
    command.repeatable("--map MAP", maps_, "Only rows on this map");
    command.repeatable("--zone ZONE", zones_, "Only rows in this zone or area");
    command.repeatable("--table TABLE", tables_, "Only rows of this table");
    command.repeatable("--rule RULE", rules_, "Only this rule");
    command.repeatable("--only FILE", only_,
                       "Only the rows that this file sets. It is applied last, unless a --db has it");
    command.optional("--tolerance YARDS", error_yards_, "This far off the ground is an error. Default: 2");
    command.optional("--note-tolerance YARDS", note_yards_, "This far is a note. Default: 0.5");
    command.flag("--errors-only", errors_only_, "Leave the notes out");
    command.optional("--baseline FILE", baseline_, "Leave out the findings that this file accepts");
    command.flag("--with-faults", with_faults_, "With --demo, apply its file of planted faults");
}

AuditOptions AuditRequest::options_for(const World& world) const {
    AuditOptions options;
    if (error_yards_) options.error_yards = parse_yards(*error_yards_, "--tolerance");
    if (note_yards_) options.note_yards = parse_yards(*note_yards_, "--note-tolerance");
    for (const std::string& rule : comma_items(rules_)) options.rules.push_back(parse_rule(rule));
    for (const std::string& map : comma_items(maps_)) options.maps.push_back(parse_map_filter(world, map));
    for (const std::string& zone : zones_) options.zones.push_back(world.zone(zone).id);
    return options;
}

Database AuditRequest::open_database(const Sources& sources) const {
    std::optional<Database> database = sources.open_database();
    if (!database) {
        database.emplace();
        if (only_.empty()) database->apply_built_in();
    }
    if (with_faults_) database->apply(sources.demo_faults());
    for (const std::string& file : only_) {
        if (std::filesystem::is_directory(file))
            throw Error(file + ": --only takes a file", "Give each file with its own --only.");
        const auto is_this = [&](const std::string& applied) { return is_same_file(applied, file); };
        if (std::ranges::none_of(database->files(), is_this)) database->apply(file);
    }
    return *std::move(database);
}

Audited AuditRequest::run(const Sources& sources, const World& world) const {
    AuditOptions options = options_for(world);
    const std::string baseline = baseline_ ? read_text_file(*baseline_) : "";
    Database database = open_database(sources);
    const WorldDb db = read_rows_and_warn(database);

    RowPicker picker(comma_items(tables_), only_);
    picker.check_tables(db);
    options.row_filter = [&](const Origin& row) { return picker.picks(row.table->name, *row.file); };
    Audited audited;
    {
        ProgressBar bar("auditing");
        options.progress = bar.callback();
        audited.result = audit(world, db, options);
    }
    print_model_problems(world);

    AuditResult& result = audited.result;
    for (Unchecked& unread : unread_positions(database)) {
        if (picker.picks(unread.table, unread.file)) result.unchecked.push_back(std::move(unread));
    }
    if (errors_only_)
        std::erase_if(result.findings,
                      [](const Finding& finding) { return finding.severity != Severity::error; });
    if (baseline_) audited.accepted = apply_baseline(result, baseline, *baseline_);
    return audited;
}

}  // namespace plumb::cli
