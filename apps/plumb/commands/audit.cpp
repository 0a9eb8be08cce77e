#include <algorithm>

#include <fmt/format.h>

#include "commands.h"
#include "output.h"
#include "output_files.h"
#include "plumb/base/text.h"
#include "plumb/report/audit_request.h"
#include "plumb/report/baseline.h"
#include "plumb/report/json.h"
#include "plumb/report/page.h"
#include "plumb/report/report.h"
#include "progress_bar.h"
#include "sources.h"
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

std::size_t error_count(const AuditResult& result) {
    return std::ranges::count(result.findings, Severity::error, &Finding::severity);
}

struct AuditCommand {
    AuditRequest typed;
    std::optional<std::string> error_yards;
    std::optional<std::string> note_yards;
    bool with_faults = false;
    std::optional<std::string> sarif;
    std::optional<std::string> html;
    std::optional<std::string> fix_sql;
    std::optional<std::string> new_baseline;
    bool strict = false;
    AuditTextOptions shown;
    Sources sources;

    void declare(Command& command) {
        command.repeatable("--map MAP", typed.maps, "Only rows on this map");
        command.repeatable("--zone ZONE", typed.zones, "Only rows in this zone or area");
        command.repeatable("--table TABLE", typed.tables, "Only rows of this table");
        command.repeatable("--rule RULE", typed.rules, "Only this rule");
        command.repeatable(
            "--only FILE", typed.only,
            "Only the rows as this file leaves them. It is applied last, unless a --db has it");
        command.optional("--tolerance YARDS", error_yards, "This far off the ground is an error. Default: 2");
        command.optional("--note-tolerance YARDS", note_yards, "This far is a note. Default: 0.5");
        command.optional("--mesh server|built", typed.mesh,
                         "The mesh for the rules about paths. Default: the server's, if any");
        command.flag("--errors-only", typed.errors_only, "Leave the notes out");
        command.flag("--strict", strict, "Exit with 1 if a row is unchecked or a table is not read");
        command.optional("--baseline FILE", typed.baseline, "Leave out the findings that this file accepts");
        command.flag("--with-faults", with_faults, "With --demo, apply its file of planted faults");
        command.output("--write-baseline FILE", new_baseline,
                       "Accept all the findings, in a file for --baseline");
        command.output("--sarif FILE", sarif, "Write the findings as SARIF");
        command.output("--html FILE", html, "Write one web page with the findings on their maps");
        command.output("--fix-sql FILE", fix_sql, "Write UPDATE statements for the heights that are clear");
        command.flag("--list-unchecked", shown.list_unchecked, "List each row that could not be judged");
        command.flag("--all-notes", shown.all_notes, "List each note, even of a kind that repeats");
        sources.declare_with_db(command);
        command.examples({
            "plumb audit --demo --with-faults",
            "plumb audit --demo --with-faults --rule under-ground,in-air --fix-sql fix.sql",
            "plumb audit --server-data ~/server/data --db ~/azerothcore-wotlk --only new_update.sql",
        });
    }

    [[nodiscard]] Exit run() const {
        if (new_baseline && typed.baseline) {
            throw Error("--write-baseline with --baseline would leave out all that is already accepted",
                        "Give only one of them.");
        }
        // The audit finishes each tile before the next, so a large cache pays only where meshes are built.
        constexpr std::size_t small_cache = std::size_t{192} << 20;
        const bool builds = typed.mesh && equal_ignoring_case(*typed.mesh, name(MeshSource::built));
        const World world = builds ? sources.open_world() : sources.open_world(small_cache);
        const AuditReport audited = audit_sources(world);
        print_model_problems(world);
        const AuditResult& result = audited.result;
        if (sarif) write_output(*sarif, to_sarif(result));
        if (sarif && result.findings.size() > most_sarif_results) {
            print_warning(
                fmt::format("the SARIF file lists {} of the {} findings, errors first: GitHub takes no more",
                            with_commas(most_sarif_results), with_commas(result.findings.size())));
        }
        if (fix_sql) write_output(*fix_sql, to_fix_sql(result));
        if (html) {
            const std::string page = page_of(world, audited);
            write_output(*html, page);
            if (const auto warning = page_size_warning(page)) print_warning(*warning);
        }
        if (new_baseline) write_output(*new_baseline, to_baseline(result));
        sources.json()
            ? sources.print_result(audit_json(world, audited, data_warnings(), shown.list_unchecked))
            : print_as_text(audited);
        const bool has_gaps = !result.unchecked.empty() || !audited.tables_not_read.empty();
        const bool fails = (error_count(result) > 0 && !new_baseline) || (strict && has_gaps);
        return fails ? Exit::no_answer : Exit::done;
    }

    [[nodiscard]] AuditReport audit_sources(const World& world) const {
        AuditRequest request = typed;
        if (error_yards) request.error_yards = parse_yards(*error_yards, "--tolerance");
        if (note_yards) request.note_yards = parse_yards(*note_yards, "--note-tolerance");
        for (auto* list : {&request.maps, &request.tables, &request.rules}) *list = comma_items(*list);
        std::vector<std::string> tables = sources.table_sources();
        if (with_faults) tables.push_back(sources.demo_faults());
        ProgressBar bar("auditing");
        request.progress = bar.callback();
        request.warn = print_db_warning;
        return run_audit(world, tables, request);
    }

    [[nodiscard]] std::string page_of(const World& world, const AuditReport& audited) const {
        ProgressBar bar("drawing");
        PageOptions options = page_options(audited);
        options.synthetic = sources.synthetic();
        options.progress = bar.callback();
        options.damaged = print_damage;
        return to_html(world, audited.result, options);
    }

    void print_as_text(const AuditReport& audited) const {
        const AuditText text = audit_text(audited, shown);
        std::ranges::for_each(text.findings, print_line);
        if (text.has_folded_notes) print_line("    --all-notes lists each of these notes");
        print_heading(fmt::format("{}{}", text.totals, sources.mark()));
        std::ranges::for_each(text.gaps, print_line);
    }
};

}  // namespace

void add_audit(Command& root) {
    root.add<AuditCommand>("audit", "Find every misplaced spawn and teleport in a server's tables");
}

}  // namespace plumb::cli
