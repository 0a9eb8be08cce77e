#pragma once

// Each test writes a page, and visits.js uses it in headless Chromium as a person would.

#include <memory>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "plumb/report/page.h"
#include "support/fake_game_data.h"
#include "support/files.h"
#include "support/process.h"

namespace plumb::test {

/// The names of some visits, and the page that they are made to.
struct Visits {
    std::vector<std::string> names;
    std::string page;
};

/// Here each `page` is a file's path, and what a visit downloads is saved beside that file. Starting Chromium
/// costs as much as several visits, so a test makes all the visits on its subject at once.
inline void visit_files(const std::vector<Visits>& visits) {
    std::vector<std::string> command{"node", source_path("tests/page/visits.js")};
    for (const auto& [names, file] : visits) {
        for (const std::string& name : names) command.insert(command.end(), {name, file});
    }
    const Finished node = run(command);
    EXPECT_EQ(node.status, 0) << node.err << "`./dev test` installs node, playwright-core and Chromium.";
}

inline void visit_file(const std::string& name, const std::string& file) { visit_files({{{name}, file}}); }

/// Here each `page` is the HTML itself.
inline void visit(std::vector<Visits> visits) {
    const TempFolder folder;
    for (auto& [names, page] : visits) page = folder.write(names.front() + ".html", page);
    visit_files(visits);
}

inline Finding spawn(const std::string& table, int guid, const std::string& name, MapId map,
                     ServerPosition position) {
    const auto stored = std::make_shared<const StoredTable>(
        StoredTable{TableKind::creatures, table, {"guid"}, "position_z", true});
    return {.rule = Rule::under_ground,
            .severity = Severity::error,
            .row = {std::make_shared<const std::string>("sql/spawns.sql"), 100U + guid, stored, {guid}},
            .name = name,
            .message = "is misplaced",
            .map = map,
            .position = position};
}

inline void put_in_the_mill(Finding& finding) {
    finding.zone = Area{AreaId{1}, "Greenwood"};
    finding.area = Area{AreaId{2}, "Mill"};
}

inline AuditResult five_findings() {
    AuditResult result{.checked = 1234,
                       .unchecked = {{"no tile", "creature", "guid 7", "a.sql", 1},
                                     {"no template", "creature", "guid 70", "a.sql", 2},
                                     {"no tile", "gameobject", "guid 8", "b.sql", 3, {Rule::in_air}}},
                       .findings = {spawn("creature", 1, "Wolf", MapId{0}, ServerPosition(-100, -200, 7)),
                                    spawn("creature", 2, "Boar", MapId{0}, ServerPosition(-20, -320, 11)),
                                    spawn("gameobject", 3, "Chair", MapId{0}, ServerPosition(-400, -400, 3)),
                                    spawn("creature", 4, "Raptor", MapId{1}, ServerPosition(-50, -60, 0)),
                                    spawn("creature", 5, "Stray", MapId{0}, ServerPosition(1e9, 0, 0))}};
    Finding& wolf = result.findings[0];
    Finding& boar = result.findings[1];
    Finding& chair = result.findings[2];
    Finding& raptor = result.findings[3];
    Finding& stray = result.findings[4];
    for (Finding* each : {&wolf, &boar, &chair}) put_in_the_mill(*each);
    wolf.ground_z = boar.ground_z = chair.ground_z = raptor.ground_z = wolf.fixed_z = raptor.fixed_z = 10;
    wolf.entry = stray.entry = 299;
    chair.entry = 2;
    raptor.entry = 29;
    boar.rule = Rule::in_air;
    boar.severity = Severity::note;
    chair.why_no_fix = "several floors are about as near";
    stray.rule = Rule::off_map;
    return result;
}

/// Maps 0 and 1 each have the one tile south-east of the origin, level at a height of 10.
inline std::unique_ptr<FakeGameData> two_maps() {
    auto data = std::make_unique<FakeGameData>();
    data->placed.emplace();
    data->add_tile(MapId{0}, Tile(32, 32), 10);
    data->add_tile(MapId{1}, Tile(32, 32), 10);
    return data;
}

/// Small pictures are quick to draw.
inline constexpr std::size_t few_bytes = 100'000;

inline std::string five_on_two_maps(const PageOptions& options = {.picture_bytes = few_bytes}) {
    return to_html(World(two_maps()), five_findings(), options);
}

}  // namespace plumb::test
