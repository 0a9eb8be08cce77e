#include <algorithm>

#include "commands.h"
#include "output.h"
#include "play/frame_clock.h"
#include "play/outcome.h"
#include "play/prompt.h"
#include "play/screen.h"
#include "play/terminal.h"
#include "plumb/base/text.h"
#include "plumb/server/server.h"

namespace plumb::cli {
namespace {

/// Unless the commands choose a map, or run a script that may, the character's own is entered before the
/// first that needs one.
std::vector<Words> with_a_map(std::vector<Words> commands) {
    const auto is_one_of = [](std::initializer_list<std::string_view> names) {
        return [wanted = std::vector(names)](const Words& words) {
            return std::ranges::count(wanted, to_lower(words.front())) > 0;
        };
    };
    if (std::ranges::any_of(commands, is_one_of({"map", "exec"}))) return commands;
    commands.insert(
        std::ranges::find_if_not(commands, is_one_of({"set", "name", "wow_playerinfo", "com_frame_limit"})),
        {"map", "playercreate"});
    return commands;
}

struct RunCommand {
    std::vector<std::string> words;
    ScreenOptions screen_options;
    Sources sources;

    void declare(Command& command) {
        command.rest("COMMANDS", words,
                     "Console commands, each after a +. More are read from stdin; +help lists them");
        screen_options.declare(command);
        sources.declare_with_db(command);
        command.examples({
            R"(plumb run --demo +set wow_playerinfo '\race\Orc\class\1' +map playercreate +com_frame_limit 10)",
            "plumb run --demo --headless +map 0 +warp stormwind +screenshot gate +quit",
        });
    }

    [[nodiscard]] Exit run() const {
        Prompt prompt;
        const std::vector<Words> commands = with_a_map(parse_plus_commands(words));
        const World world = sources.require_world();
        const WorldDb db = sources.open_db_with_starts();
        sources.note_if_synthetic();

        const Log log = terminal_log(sources.json());
        const Log server_log = [&](LogLevel level, std::string_view line) {
            if (level != LogLevel::info) log(level, line);
        };
        const auto [server_end, client_end] = net::make_local_pair();
        Server server(world, db, *server_end, server_log,
                      {.first_map = std::nullopt,
                       .message_rate = std::nullopt,
                       .how_to_give_tables = std::string(words_for(Remedy::give_tables))});
        Console console(log);
        Client client(*client_end, console);
        Screen screen(screen_options, world, client, console);
        console.queue(commands);
        play(server, client, console, screen, prompt);
        return report_outcome(sources, world, client, console, true);
    }

    static void play(Server& server, Client& client, Console& console, Screen& screen, Prompt& prompt) {
        const auto exchange = [&](double seconds) {
            server.frame(seconds);
            client.poll();
        };
        FrameClock clock;
        while (!interrupted()) {
            while (!interrupted() && console.run_next()) exchange(0);
            if (console.finished()) break;
            // With no window, frames run only when they are counted, and at once unless stdin may say more.
            const bool only_typing_is_left =
                !screen.has_window() && console.idle() && !console.has_frame_limit();
            if (only_typing_is_left && prompt.ended()) break;
            if (console.idle()) {
                if (!console.has_frame_limit()) prompt.invite();
                prompt.read_into(console,
                                 screen.has_window() || prompt.ended()
                                     ? std::chrono::milliseconds(0)
                                     : std::chrono::ceil<std::chrono::milliseconds>(FrameClock::period));
                while (!interrupted() && console.run_next()) exchange(0);
            }
            if (only_typing_is_left) continue;
            exchange(screen.has_window() ? clock.wait()
                                         : std::chrono::duration<double>(FrameClock::period).count());
            screen.frame();
            console.end_frame();
        }
    }
};

}  // namespace

void add_run(Command& root) {
    root.add<RunCommand>("run", "Enter the world: a server and a client in one process");
}

}  // namespace plumb::cli
