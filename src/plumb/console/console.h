#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plumb/base/error.h"
#include "plumb/console/words.h"

namespace plumb {

enum class LogLevel { info, warning, error };

/// Takes one line, with no line end. The library prints nothing itself.
using Log = std::function<void(LogLevel, std::string_view)>;

/// An error as one line of a log: the problem, then any advice.
[[nodiscard]] std::string with_advice(const Error& error);

/// Variables, commands and the queue of those yet to run. It has `set`, `wait`, `exec`, `help`, `quit` and
/// the variable `com_frame_limit`. Names match in any letter case, and a variable's name works as a command.
class Console {
public:
    /// Takes the whole command, its name first. It reports failure by throwing `Error`.
    using Handler = std::function<void(const Words&)>;

    explicit Console(Log log);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// `usage` is such as "warp NAME", and its first word is the command's name.
    void add_command(std::string_view usage, std::string_view summary, Handler handler);

    /// `on_change` sees each new value first, and may refuse it by throwing `Error`.
    void add_variable(std::string_view name, std::string_view value, std::string_view summary,
                      std::function<void(const std::string&)> on_change = {});

    [[nodiscard]] std::optional<std::string> variable(std::string_view name) const;

    void queue(const std::vector<Words>& commands);

    /// Runs the next command, unless none is queued, `wait` holds the queue or the console is finished.
    /// A command that fails is logged, and counted.
    bool run_next();

    /// Counts a frame, for `wait` and `com_frame_limit`. Reaching the limit with commands queued is a
    /// failure.
    void end_frame();

    /// Nothing is queued or being waited for.
    [[nodiscard]] bool idle() const;

    /// By `quit`, or by reaching `com_frame_limit`.
    [[nodiscard]] bool finished() const;

    /// As `quit`, ahead of all that is queued.
    void stop();

    [[nodiscard]] bool has_frame_limit() const;

    [[nodiscard]] int failures() const { return failures_; }

    /// Logs a failure that showed only after its command had returned, and counts it.
    void fail(std::string_view message);

    void log(LogLevel level, std::string_view line) const;

private:
    struct Command {
        std::string usage;
        std::string summary;
        Handler handler;
    };
    struct Variable {
        std::string value;
        std::string summary;
        std::function<void(const std::string&)> on_change;
    };
    struct Queued {
        Words words;
        int depth;                                            ///< How many scripts it is inside.
        std::shared_ptr<const std::string> script = nullptr;  ///< The path of the innermost.
        std::size_t line = 0;
    };

    void run(const Words& words);
    void set(const Words& words, std::size_t name_at);
    void exec(const std::string& path);
    void help() const;

    Log log_;
    std::map<std::string, Command> commands_;
    std::map<std::string, Variable> variables_;
    std::deque<Queued> queue_;
    int depth_ = 0;
    std::size_t scripted_commands_ = 0;  ///< Queued by the outermost `exec` and those inside it.
    std::size_t scripted_bytes_ = 0;     ///< Read by the same.
    std::int64_t frames_ = 0;            ///< Since the limit was set.
    std::int64_t frame_limit_ = 0;
    std::int64_t frames_to_wait_ = 0;
    bool stopped_ = false;
    int failures_ = 0;
};

}  // namespace plumb
