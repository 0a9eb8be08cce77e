/// Loading a dump of `creature`, beside MariaDB importing it.

#include "support/main.h"

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <stdexcept>
#include <string>

#include <fmt/format.h>
#include <sys/resource.h>

#include "plumb/worlddb/database.h"
#include "support/compare.h"
#include "support/creature_schema.h"
#include "support/mariadb.h"

namespace plumb::bench {
namespace {

constexpr int dump_rows = 150'000;
constexpr int rows_a_statement = 10'000;  // About the megabyte that mysqldump writes.
constexpr int update_count = 20'000;
constexpr int entry_count = 30'000;

std::filesystem::path write_dump(const std::filesystem::path& path, int rows) {
    std::ofstream file(path);
    file << creature_schema;
    std::mt19937 random(1);
    std::uniform_real_distribution<double> place(-9000, 9000);
    for (int guid = 1; guid <= rows; ++guid) {
        if (guid % rows_a_statement == 1) file << "INSERT INTO creature VALUES\n";
        file << fmt::format(
            "({},{},{},0,0,1,1,0,0,{:.6g},{:.6g},{:.6g},{:.6g},300,5,0,4120,0,1,0,0,0,'',NULL,0){}\n", guid,
            1 + random() % entry_count, random() % 2, place(random), place(random), place(random) / 30,
            3 + place(random) / 3000, guid % rows_a_statement == 0 ? ';' : ',');
    }
    return path;
}

std::filesystem::path write_updates(const std::filesystem::path& path) {
    std::ofstream file(path);
    for (int i = 1; i <= update_count; ++i) {
        file << fmt::format("UPDATE creature SET position_z = position_z + 0.5 WHERE {} = {};\n",
                            i % 2 == 0 ? "guid" : "id", i);
    }
    return path;
}

void load(std::initializer_list<std::filesystem::path> files, std::size_t rows) {
    Database database;
    for (const auto& file : files) database.apply(file.string());
    if (database.read_rows().creatures.size() != rows || !database.warnings().empty()) {
        throw std::runtime_error("the dump did not load whole");
    }
}

void report() {
    const test::TempFolder folder;
    const auto dump = write_dump(folder / "creature.sql", dump_rows);
    const auto ours = [&] { load({dump}, dump_rows); };

    ours();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    fmt::print("peak memory for 150,000 rows: {:.0f} MB (target 200 MB) {}\n", megabytes,
               verdict(megabytes, 200));

    const test::MariaDb server;
    const auto import = [&] {
        if (const std::string errors = server.import(dump); !errors.empty()) throw std::runtime_error(errors);
    };
    compare("150,000 rows", ours, {{"mariadb", import, 0.2}}, 1, {.rounds = 5});

    const auto large = write_dump(folder / "large.sql", dump_rows * 10);
    compare("1,500,000 rows", [&] { load({large}, std::size_t{dump_rows} * 10); },
            {{"150,000 rows", ours, 12}}, 1, {.rounds = 3});

    const auto updates = write_updates(folder / "updates.sql");
    compare("20,000 updates on top", [&] { load({dump, updates}, dump_rows); },
            {{"the dump alone", ours, 10}}, 1, {.rounds = 3});
}

}  // namespace
}  // namespace plumb::bench

int main() { return plumb::bench::run_reporting_failure("bench_worlddb", plumb::bench::report); }
