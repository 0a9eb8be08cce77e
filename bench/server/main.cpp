/// A server's frame time with 200 clients on loopback, idle and then teleporting. The server has one thread
/// and the clients share another.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <future>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "plumb/demo/demo.h"
#include "plumb/net/messages.h"
#include "plumb/server/server.h"
#include "plumb/worlddb/database.h"

namespace plumb {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t client_count = 200;
constexpr auto phase_length = 10s;
constexpr auto warp_period = 100ms;
constexpr auto frame_period = 16'667us;
constexpr double target_ms = 5;

/// On two maps, with about 33 players at each: all have a full view of others.
constexpr std::array places{"Stormwind",        "Goldshire",    "ValleyOfTrials",
                            "NorthshireValley", "GoldshireInn", "Deadmines"};

struct Bot {
    std::unique_ptr<net::Transport> transport;
    net::PeerId server;
    std::uint32_t sent = 0;
    std::uint32_t done = 0;  ///< Counts only those that worked, and were answered in order.
    std::uint32_t moved = 0;

    void send(const net::ClientMessage& message) {
        Bytes packet;
        net::encode(message, packet);
        transport->send(server, packet);
        ++sent;
    }

    void poll() {
        while (const auto event = transport->poll({})) {
            for (const net::ServerMessage& message : net::decode_server_packet(event->packet)) {
                const auto* answer = std::get_if<net::CommandDone>(&message);
                if (answer != nullptr && answer->ok && answer->sequence == done + 1) ++done;
                if (std::holds_alternative<net::PlayerPosition>(message)) ++moved;
            }
        }
    }
};

struct Phase {
    Clock::time_point start;
    Clock::time_point end;
};

struct Outcome {
    Phase idle;
    Phase teleporting;
    std::size_t sent = 0;
    std::size_t lost = 0;
};

/// Each bot's warps are evenly spaced, and the bots are spread evenly between them.
Phase drive(std::vector<Bot>& bots, Clock::duration length, bool warping) {
    const Clock::time_point start = Clock::now();
    const Clock::duration gap = Clock::duration(warp_period) / client_count;
    const auto total = warping ? static_cast<std::size_t>(length / gap) : 0;
    std::size_t warps = 0;
    for (auto now = start; now < start + length || warps < total; now = Clock::now()) {
        for (; warps < std::min(total, static_cast<std::size_t>((now - start) / gap)); ++warps) {
            const std::size_t index = warps % client_count;
            Bot& bot = bots[index];
            bot.send(net::Command{bot.sent + 1, {"warp", places[(index + bot.sent) % places.size()]}});
        }
        for (Bot& bot : bots) bot.poll();
        std::this_thread::sleep_until(now + 5ms);
    }
    return {start, Clock::now()};
}

Outcome run_clients(std::uint16_t port) {
    std::vector<Bot> bots;
    while (bots.size() < client_count) {
        auto transport = net::connect({"127.0.0.1", port}, 10s);
        const net::PeerId server = transport->poll({}).value().peer;
        bots.push_back({std::move(transport), server});
        bots.back().send(net::Hello{net::protocol_version, 1, fmt::format("bot{}", bots.size()),
                                    R"(\race\Human\class\1)"});
        for (Bot& bot : bots) bot.poll();
    }
    drive(bots, 500ms, false);
    Outcome outcome{drive(bots, phase_length, false), drive(bots, phase_length, true)};
    drive(bots, 2s, false);
    for (const Bot& bot : bots) {
        outcome.sent += bot.sent - 1;
        outcome.lost += bot.sent - std::min(bot.done, bot.moved);
    }
    return outcome;
}

struct Frame {
    Clock::time_point start;
    double elapsed_ms;
    double processor_ms;  ///< Without the time for which other programs had the core.
};

double thread_ms() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Prints a row, and returns the 99th percentile.
double report(std::string_view what, const std::vector<Frame>& frames, Phase phase, double Frame::* measure) {
    std::vector<double> times;
    for (const Frame& frame : frames) {
        if (frame.start >= phase.start && frame.start < phase.end) times.push_back(frame.*measure);
    }
    std::ranges::sort(times);
    const double p99 = times.at(times.size() * 99 / 100);
    fmt::print("  {:<24}median {:5.2f} ms   p99 {:5.2f} ms   worst {:5.2f} ms   ({} frames)\n", what,
               times[times.size() / 2], p99, times.back(), times.size());
    return p99;
}

int run() {
    const std::filesystem::path folder = demo::cached_world(PLUMB_DEMO_CACHE);
    const World world(open_client({folder}));
    Database database;
    database.apply(folder / "sql");
    const WorldDb db = database.read_rows();
    const net::Listener listener = net::listen({"127.0.0.1", 0}, 256);
    Server server(world, db, *listener.transport, [](LogLevel level, std::string_view line) {
        if (level != LogLevel::info) fmt::print(stderr, "{}\n", line);
    });

    auto clients = std::async(std::launch::async, run_clients, listener.port);
    std::vector<Frame> frames;
    for (auto last = Clock::now(); clients.wait_until(last + frame_period) != std::future_status::ready;) {
        const Clock::time_point start = Clock::now();
        const double used = thread_ms();
        server.frame(std::chrono::duration<double>(start - std::exchange(last, start)).count());
        frames.push_back({start, std::chrono::duration<double, std::milli>(Clock::now() - start).count(),
                          thread_ms() - used});
    }
    const Outcome outcome = clients.get();

    fmt::print("server: {} clients on loopback, {} warps sent, {} lost\n", client_count, outcome.sent,
               outcome.lost);
    const double idle = report("idle", frames, outcome.idle, &Frame::elapsed_ms);
    const double busy = report("teleporting", frames, outcome.teleporting, &Frame::elapsed_ms);
    report("idle, processor", frames, outcome.idle, &Frame::processor_ms);
    report("teleporting, processor", frames, outcome.teleporting, &Frame::processor_ms);
    fmt::print("  p99 is {:.1f}x idle; the target of {} ms is {}\n", busy / idle, target_ms,
               busy < target_ms ? "met" : "MISSED");
    return outcome.lost == 0 ? 0 : 1;
}

}  // namespace
}  // namespace plumb

int main() try { return plumb::run(); } catch (const std::exception& error) {
    std::fprintf(stderr, "bench_server: %s\n", error.what());
    return 2;
}
