#pragma once

#include "plumb/console/console.h"

namespace plumb::cli {

/// Prints a console's log: on stdout, but for warnings and errors. With `quiet_stdout`, all goes to stderr.
Log terminal_log(bool quiet_stdout);

/// From the first call on, Ctrl-C and SIGTERM make this true, and no longer end the program.
bool interrupted();

}  // namespace plumb::cli
