#include "audit/many_rows.h"

#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "audit/wide_world.h"
#include "plumb/base/file.h"
#include "plumb/base/text.h"
#include "plumb/demo/internal/sql_writer.h"
#include "support/compare.h"
#include "support/creature_schema.h"
#include "support/files.h"
#include "support/run_plumb.h"

namespace plumb::bench {
namespace {

constexpr std::size_t template_count = 30'000;
constexpr std::size_t rows_a_statement = 10'000;

void write_creature_dump(const std::filesystem::path& path, const std::vector<CanonicalPosition>& places) {
    std::vector<std::string> templates;
    for (std::size_t entry = 1; entry <= template_count; ++entry)
        templates.push_back(fmt::format("{0},'Wolf {0}',1", entry));
    std::ofstream file(path);
    file << demo::write_sql(
                {"creature_template", "entry int PRIMARY KEY, name text, InhabitType int", templates})
         << creature_schema;
    for (std::size_t guid = 1; guid <= places.size(); ++guid) {
        if (guid % rows_a_statement == 1) file << "INSERT INTO creature VALUES\n";
        file << fmt::format("({},{},0,0,0,1,1,0,0,{},1.5,300,5,0,4120,0,1,0,0,0,'',NULL,0){}\n", guid,
                            1 + guid % template_count, demo::sql_position(places[guid - 1]),
                            guid % rows_a_statement == 0 ? ';' : ',');
    }
}

struct DumpCost {
    Cost audit;
    double dump_megabytes;
};

DumpCost audit_creatures(WideWorld& world, const test::TempFolder& folder, int each_tile) {
    const std::filesystem::path dump = folder / "creatures.sql";
    const std::filesystem::path out = folder / "out.txt";
    const std::size_t rows = world.tiles().size() * each_tile;
    write_creature_dump(dump, world.scatter(each_tile));
    // The shell keeps the summary, and then becomes the program.
    const Cost cost =
        run_plumb({"-c", R"(exec "$@" > "$0")", out, PLUMB_PROGRAM, "audit", "--client", folder.path(),
                   "--db", dump, "--cache", "128", "--write-baseline", folder / "accepted.json"},
                  "/dev/null", "/bin/sh");
    const std::string summary = read_text_file(out);
    for (const std::string& wanted :
         {"rows checked: " + with_commas(rows), "errors: " + with_commas(rows / 100)}) {
        if (summary.find(wanted) == std::string::npos)
            throw std::runtime_error(fmt::format("the audit's summary lacks \"{}\"", wanted));
    }
    const double dump_megabytes = static_cast<double>(std::filesystem::file_size(dump)) / 1e6;
    fmt::print("{} rows, a dump of {:.0f} MB: {}, peak memory {:.0f} MB\n", with_commas(rows), dump_megabytes,
               duration_text(cost.seconds), cost.megabytes);
    return {cost, dump_megabytes};
}

}  // namespace

void measure_many_rows() {
    constexpr double target_over_dump = 4.5;
    constexpr double target_over_tenth = 10;
    const test::TempFolder folder;
    WideWorld world(folder.path());
    const DumpCost few = audit_creatures(world, folder, 300);
    const DumpCost many = audit_creatures(world, folder, 3000);

    const double over_dump = many.audit.megabytes / many.dump_megabytes;
    const double slower = many.audit.seconds / few.audit.seconds;
    fmt::print("peak memory: {:.2f}x the dump (target {}x) {}, {:.2f}x that of a tenth of the rows\n",
               over_dump, target_over_dump, verdict(over_dump, target_over_dump),
               many.audit.megabytes / few.audit.megabytes);
    fmt::print("time: {:.2f}x that of a tenth of the rows (target {}x) {}\n", slower, target_over_tenth,
               verdict(slower, target_over_tenth));
}

}  // namespace plumb::bench
