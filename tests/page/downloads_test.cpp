#include "../cli/plumb.h"
#include "pages.h"
#include "plumb/base/file.h"
#include "plumb/report/baseline.h"
#include "plumb/report/report.h"
#include "support/mariadb.h"

namespace plumb::test {
namespace {

TEST(PageMarks, LastAcrossAReloadBelongToOneAuditAndDownloadAsTheBytesThatTheLibraryWrites) {
    AuditResult result = five_findings();
    result.findings[0].name = "L\xc3\xb6we'\n; DROP TABLE creature; \xff Wolf";
    const TempFolder folder;
    const std::string page = folder.write("audit.html", to_html(World(), result));
    AuditResult other = result;
    other.findings[0].position = ServerPosition(-100, -200, 6);
    folder.write("other.html", to_html(World(), other));
    visit_files({{{"marks", "working", "otherAudit", "noStorage"}, page}});
    const std::vector<Finding>& all = result.findings;
    EXPECT_EQ(read_text_file(folder / "fixes.sql"), to_fix_sql({.findings = {all[0], all[3]}}));
    EXPECT_EQ(read_text_file(folder / "baseline.json"), to_baseline({.findings = {all[1], all[2]}}));
}

TEST(PageDownloads, TheBaselineKeepsWhatTheAuditsOwnBaselineAccepted) {
    const TempFolder folder;
    const auto audit = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"audit", "--demo", "--with-faults"});
        return plumb(options).status;
    };
    ASSERT_EQ(audit({"--write-baseline", folder / "whole.json"}), 0);
    ASSERT_EQ(audit({"--rule", "in-air", "--write-baseline", folder / "old.json"}), 0);
    ASSERT_EQ(audit({"--baseline", folder / "old.json", "--html", folder / "audit.html"}), 1);
    visit_file("acceptAll", folder / "audit.html");
    EXPECT_EQ(read_text_file(folder / "baseline.json"), read_text_file(folder / "whole.json"));
}

Finding with_rule(Finding finding, Rule rule) {
    finding.rule = rule;
    finding.fixed_z.reset();
    return finding;
}

TEST(PageDownloads, WhatWasAcceptedOfARowStaysAcceptedOnceItsFixHasMovedIt) {
    const Finding sunk = five_findings().findings[0];
    const TempFolder folder;
    const std::string page =
        to_html(World(), {.findings = {sunk, with_rule(sunk, Rule::bad_facing)}},
                {.baseline = to_baseline({.findings = {with_rule(sunk, Rule::duplicate)}})});
    visit_file("fixAllAndAcceptTheRest", folder.write("audit.html", page));

    for (const auto& [z, left] : {std::pair(7.0, 1U), {10.0, 1U}, {20.0, 3U}}) {
        Finding row = sunk;
        row.position = sunk.position->with_z(z);
        AuditResult next{
            .findings = {row, with_rule(row, Rule::bad_facing), with_rule(row, Rule::duplicate)}};
        apply_baseline(next, read_text_file(folder / "baseline.json"), "baseline.json");
        ASSERT_EQ(next.findings.size(), left) << z;
        EXPECT_EQ(next.findings[0].rule, Rule::under_ground);
    }
}

TEST(PageDownloads, SayWhenTheBaselineCannotTellAnUnmarkedFindingFromAnAcceptedOne) {
    const Finding first = five_findings().findings[0];
    Finding in_other_file = first;
    in_other_file.row.file = std::make_shared<const std::string>("sql/update.sql");
    Finding statement = with_rule(first, Rule::bad_sql);
    statement.row.key.clear();
    statement.position.reset();
    visit({{{"twins"}, to_html(World(), {.findings = {first, in_other_file, statement, statement}})}});
}

TEST(PageDownloads, TheFixesMendARealMariaDbAndTheBaselineAcceptsTheRest) {
    const TempFolder folder;
    const std::string client = demo_client(folder);
    const MariaDb server;
    for (const char* file : {"demo/sql/1_world.sql", "demo/sql/2_update.sql", "demo/faults.sql"})
        ASSERT_EQ(server.import(folder / file), "");
    const Finished before =
        plumb({"audit", "--client", client, "--db", server.url(), "--json", "--html", folder / "audit.html"});
    ASSERT_EQ(before.status, 1) << before.err;
    visit_file("fixAllAndAcceptTheRest", folder / "audit.html");

    const std::vector<std::string> again{
        "audit", "--client", client, "--db", server.url(), "--baseline", folder / "baseline.json"};
    EXPECT_EQ(plumb(again).status, 1) << "The baseline does not accept the rows that are still to be fixed.";
    ASSERT_EQ(server.import(folder / "fixes.sql"), "");
    EXPECT_EQ(server.query("SELECT position_z FROM creature WHERE guid = 200").at(0).at(0), "83.531");
    const Json after = plumb_json(again);
    EXPECT_EQ(after["findings"], Json::array());
    constexpr std::size_t fixable_faults = 5;
    EXPECT_EQ(after["accepted"], Json::parse(before.out)["findings"].size() - fixable_faults);
}

}  // namespace
}  // namespace plumb::test
