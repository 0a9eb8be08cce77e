#include "warnings.h"

#include <fmt/format.h>

#include "output.h"

namespace plumb::cli {

void print_warnings(const Database& database) {
    for (const auto& [file, line, message, lost_from] : database.warnings()) {
        print_warning(line > 0 ? fmt::format("{}:{}: {}", file, line, message)
                               : fmt::format("{}: {}", file, message));
    }
}

WorldDb read_rows_and_warn(Database& database) {
    WorldDb db = database.read_rows();
    print_warnings(database);
    return db;
}

void print_model_problems(const World& world) {
    std::vector<std::string> missing;
    for (const auto& [model, damage] : world.take_model_problems()) {
        damage ? print_warning(*damage + "; answers inside its bounds are incomplete")
               : missing.push_back(model);
    }
    if (missing.empty()) return;
    print_warning(missing.size() == 1
                      ? fmt::format("the model {} is missing; answers inside its bounds are incomplete",
                                    missing.front())
                      : fmt::format("{} models are missing; answers inside their bounds are incomplete: {}",
                                    missing.size(), fmt::join(missing, ", ")));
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
