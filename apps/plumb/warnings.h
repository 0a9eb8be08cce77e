#pragma once

/// What is wrong with the data behind an answer, said on stderr.

#include <string>
#include <vector>

#include "plumb/atlas/map_area.h"
#include "plumb/nav/path.h"
#include "plumb/travel/landing.h"
#include "plumb/world/world.h"
#include "plumb/worlddb/database.h"

namespace plumb::cli {

void print_data_warning(std::string text);
void print_db_warning(const DbWarning& warning);
void print_warnings(const Database& database);

/// `Database::read_rows`, and then `print_warnings`.
WorldDb read_rows_and_warn(Database& database);

/// Warns of each model, and each part of a file, that was found missing or damaged since the last call.
void print_model_problems(const World& world);

void print_damage(const DamagedTile& gap);

/// Warns of each file that an answer about a navigation mesh lacked, unless that warning was printed before.
void print_mesh_problems(const NavGaps& answer);

/// Each warning that the functions above have printed, for the `warnings` of a JSON document.
const std::vector<std::string>& data_warnings();

/// Says on stderr why a landing kept its stored height, if it did.
void note_height(const World& world, const Landing& landing);

}  // namespace plumb::cli
