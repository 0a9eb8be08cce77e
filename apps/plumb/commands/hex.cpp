#include "commands.h"

namespace plumb::cli {

void add_hex(Command& root) {
    Command hex = root.group("hex", "Translate hex directions between programs");
    add_hex_translate(hex);
    add_hex_neighbors(hex);
    add_hex_conventions(hex);
    add_hex_identify(hex);
    add_hex_check(hex);
    add_hex_emit(hex);
    add_hex_draw(hex);
    hex.examples({"plumb hex translate --from axial-e-ccw --to flat-ne-cw 1"});
}

}  // namespace plumb::cli
