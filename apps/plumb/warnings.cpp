#include "warnings.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "output.h"
#include "plumb/report/warnings.h"

namespace plumb::cli {
namespace {

std::vector<std::string>& printed_warnings() {
    static std::vector<std::string> printed;
    return printed;
}

}  // namespace

void print_data_warning(std::string text) {
    print_warning(text);
    printed_warnings().push_back(std::move(text));
}

const std::vector<std::string>& data_warnings() { return printed_warnings(); }

void print_db_warning(const DbWarning& warning) { print_data_warning(warning_text(warning)); }

void print_warnings(const Database& database) {
    std::ranges::for_each(database.warnings(), print_db_warning);
}

WorldDb read_rows_and_warn(Database& database) {
    WorldDb db = database.read_rows();
    print_warnings(database);
    return db;
}

void print_model_problems(const World& world) {
    std::ranges::for_each(take_all_warnings(world), print_data_warning);
}

void print_damage(const DamagedTile& gap) { print_data_warning(warning_text(gap)); }

void print_mesh_problems(const NavGaps& answer) {
    for (const std::string& problem : answer.problems) {
        if (std::ranges::count(printed_warnings(), problem) == 0) print_data_warning(problem);
    }
}

void note_height(const World& world, const Landing& landing) {
    print_model_problems(world);
    if (world.data() == nullptr) {
        print_note("kept the stored height: the ground is unknown without --client, --server-data or --demo");
    } else if (const auto note = height_note(landing)) {
        print_note(*note);
    }
}

}  // namespace plumb::cli
