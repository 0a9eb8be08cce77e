#include <fmt/format.h>

#include "commands.h"
#include "input.h"
#include "output.h"
#include "play/frame_clock.h"
#include "play/prompt.h"
#include "play/terminal.h"
#include "plumb/report/json.h"
#include "plumb/server/server.h"
#include "sources.h"

namespace plumb::cli {
namespace {

struct ServeCommand {
    std::vector<std::string> words;
    std::optional<std::string> host;
    std::optional<std::string> port;
    std::optional<std::string> max_clients;
    Sources sources;

    void declare(Command& command) {
        command.rest("COMMANDS", words,
                     "Console commands, each after a +. More are read from stdin; +help lists them");
        command.optional("--listen HOST", host,
                         "The address to listen on. Default: 127.0.0.1, which only this machine can reach");
        command.optional("--port PORT", port,
                         fmt::format("UDP; 0 lets the system choose. Default: {}", net::default_port));
        command.optional("--max-clients N", max_clients, "Default: 256");
        sources.declare_with_db(command);
        command.examples({"plumb serve --demo --port 0 +map 0 +com_frame_limit 10"});
    }

    [[nodiscard]] Exit run() const {
        Prompt prompt;
        const std::vector<Words> commands = parse_plus_commands(words);
        net::Address address = host ? net::parse_address(*host) : net::Address{};
        if (port) address.port = static_cast<std::uint16_t>(parse_whole(*port, "--port", 0, 65535));
        const auto most = max_clients ? parse_whole(*max_clients, "--max-clients", 1, 4000) : 256;
        const World world = sources.require_world();
        const WorldDb db = sources.open_db_with_starts();

        Console console(terminal_log(sources.json()));
        const net::Listener listener = net::listen(address, most);
        Server server(world, db, *listener.transport, terminal_log(sources.json()),
                      {.how_to_give_tables = std::string(words_for(Remedy::give_tables))});
        server.add_commands(console);
        console.log(LogLevel::info,
                    fmt::format("listening on {}:{}{}", address.host, listener.port, sources.mark()));
        console.queue(commands);

        FrameClock clock;
        while (!console.finished() && !interrupted()) {
            if (console.idle()) prompt.read_into(console, {});
            while (!interrupted() && console.run_next()) continue;
            server.frame(clock.wait());
            console.end_frame();
        }
        if (sources.json()) sources.print_result(serve_json(listener.port, console.failures()));
        return console.failures() == 0 ? Exit::done : Exit::no_answer;
    }
};

}  // namespace

void add_serve(Command& root) { root.add<ServeCommand>("serve", "Run a server that clients can connect to"); }

}  // namespace plumb::cli
