#pragma once

/// Each adds one subcommand, from its file in commands/.

#include "command.h"

namespace plumb::cli {

void add_spawn(Command& root);
void add_where(Command& root);
void add_warp(Command& root);
void add_triggers(Command& root);
void add_graveyard(Command& root);
void add_db(Command& root);
void add_los(Command& root);
void add_path(Command& root);
void add_place(Command& root);
void add_placements(Command& root);
void add_run(Command& root);
void add_serve(Command& root);
void add_connect(Command& root);
void add_convert(Command& root);
void add_golden(Command& root);
void add_audit(Command& root);
void add_map(Command& root);
void add_export(Command& root);
void add_safelocs(Command& root);
void add_dbc(Command& root);
void add_files(Command& root);
void add_demo(Command& root);
void add_gate(Command& root);
void add_completion(Command& root);
void add_manual(Command& root);
void add_hex(Command& root);
void add_hex_translate(Command& hex);
void add_hex_neighbors(Command& hex);
void add_hex_conventions(Command& hex);
void add_hex_identify(Command& hex);
void add_hex_check(Command& hex);
void add_hex_emit(Command& hex);
void add_hex_draw(Command& hex);

}  // namespace plumb::cli
