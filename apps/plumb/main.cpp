#include <exception>
#include <new>

#include "commands.h"
#include "output.h"
#include "plumb/base/error.h"
#include "streams.h"

namespace plumb::cli {
namespace {

void add_commands(Command& root) {
    add_spawn(root);
    add_where(root);
    add_warp(root);
    add_triggers(root);
    add_graveyard(root);
    add_los(root);
    add_path(root);
    add_place(root);
    add_placements(root);
    add_run(root);
    add_serve(root);
    add_connect(root);
    add_convert(root);
    add_golden(root);
    add_audit(root);
    add_map(root);
    add_export(root);
    add_safelocs(root);
    add_db(root);
    add_dbc(root);
    add_files(root);
    add_demo(root);
    add_hex(root);
    add_gate(root);
    add_completion(root);
    add_manual(root);
    root.examples({
        "plumb spawn orc warrior --demo",
        "plumb where --map 0 -8949.95 -132.493 83.5312",
        "plumb convert --from server --to godot -8949.95 -132.493 83.5312",
    });
}

Exit run_program(int argc, char** argv) {
    try {
        guard_standard_streams();
        const Exit status = dispatch(argc, argv, add_commands);
        flush_stdout();
        return status;
    } catch (const StdoutFailed& failure) {
        end_if_pipe_closed();
        print_error(Error(failure.what(), "Check where it goes, and the free space there."));
    } catch (const Error& error) {
        print_error(error);
    } catch (const std::bad_alloc&) {
        print_error(
            Error("there is not enough memory", "Allow the program more, or give it less at a time."));
    } catch (const std::exception& error) {
        print_error(Error(error.what(), ""));
    }
    return Exit::bad_input;
}

}  // namespace
}  // namespace plumb::cli

int main(int argc, char** argv) { return static_cast<int>(plumb::cli::run_program(argc, argv)); }
