#include "sources.h"

#include <cstdlib>
#include <filesystem>

#include <fmt/format.h>

#include "input.h"
#include "input_files.h"
#include "output.h"
#include "plumb/demo/demo.h"
#include "plumb/report/json.h"
#include "plumb/travel/game_objects.h"
#include "plumb/travel/spawn.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

std::filesystem::path cache_folder() {
    if (const auto cache = environment("XDG_CACHE_HOME")) return std::filesystem::path(*cache) / "plumb";
    if (const auto home = environment("HOME")) return std::filesystem::path(*home) / ".cache" / "plumb";
    throw Error("there is no cache folder to keep the demo world in", "Set HOME or XDG_CACHE_HOME.");
}

}  // namespace

void Sources::declare_data(Command& command) {
    command.repeatable("--client PATH", clients_,
                       "A game folder, its Data folder, one MPQ, or extracted files. Later ones win. "
                       "Default: $PLUMB_CLIENT");
    command.optional("--server-data DIR", server_data_, "A server's data folder, in place of a client");
    command.flag("--demo", demo_, "The synthetic demo world, in place of a client");
    command.reads([this] { return data_inputs(); });
}

void Sources::declare_files(Command& command) {
    declare_data(command);
    command.flag("--json", json_, "Answer in JSON");
}

void Sources::declare(Command& command) {
    declare_files(command);
    command.optional("--cache MIB", cache_, "The memory that loaded tiles, models and meshes may take");
}

void Sources::declare_with_db(Command& command) {
    declare(command);
    declare_db(command);
}

void Sources::declare_db(Command& command) {
    command.repeatable(
        "--db SOURCE", dbs_,
        "A .sql, .sql.gz or .csv file, a folder, or a mysql:// URL. Applied in order. Default: $PLUMB_DB");
    command.reads([this] { return table_inputs(); });
}

std::vector<Input> Sources::data_inputs() const {
    std::vector<Input> inputs;
    inputs.reserve(clients_.size());
    for (const std::string& client : clients_) inputs.push_back(client_input("--client", client));
    if (server_data_) inputs.push_back(server_data_input("--server-data", *server_data_));
    if (demo_) inputs.push_back(client_input("--demo", demo::cached_world(cache_folder())));
    if (const auto usual = environment("PLUMB_CLIENT"); usual && inputs.empty())
        inputs.push_back(client_input("$PLUMB_CLIENT", *usual));
    return inputs;
}

std::vector<Input> Sources::table_inputs() const {
    std::vector<Input> inputs;
    if (demo_) inputs.push_back(tables_input("--demo", demo::cached_world(cache_folder())));
    for (const std::string& source : dbs_) inputs.push_back(tables_input("--db", source));
    if (const auto usual = environment("PLUMB_DB"); usual && inputs.empty())
        inputs.push_back(tables_input("$PLUMB_DB", *usual));
    return inputs;
}

std::unique_ptr<GameData> Sources::open_data() const {
    if ((clients_.empty() ? 0 : 1) + (server_data_ ? 1 : 0) + (demo_ ? 1 : 0) > 1) {
        throw Error("--client, --server-data and --demo each name the game data", "Give only one of them.");
    }
    if (demo_) return open_client({demo::cached_world(cache_folder())});
    if (server_data_) return open_server_data(*server_data_);
    if (!clients_.empty()) return open_client({clients_.begin(), clients_.end()});
    const auto client = environment("PLUMB_CLIENT");
    try {
        return client ? open_client({*client}) : nullptr;
    } catch (const Error& error) {
        throw error.within("$PLUMB_CLIENT");
    }
}

std::unique_ptr<GameData> Sources::require_files() const {
    auto data = open_data();
    if (!data) throw Error("this needs game data", "Give --client PATH, --server-data DIR or --demo.");
    return data;
}

std::size_t Sources::cache_bytes(std::size_t usual) const {
    constexpr std::int64_t mebibyte = 1 << 20;
    if (!cache_) return usual;
    return static_cast<std::size_t>(parse_whole(*cache_, "--cache", 1, mebibyte) * mebibyte);
}

World Sources::open_world(std::size_t usual_cache_bytes) const {
    return World(open_data(), cache_bytes(usual_cache_bytes));
}

World Sources::require_world() const {
    return World(require_files(), cache_bytes(World::default_cache_bytes));
}

std::vector<std::string> Sources::table_sources() const {
    std::vector<std::string> sources = dbs_;
    if (demo_) sources.insert(sources.begin(), demo::cached_world(cache_folder()) / "sql");
    if (const auto usual = environment("PLUMB_DB"); usual && sources.empty()) sources.push_back(*usual);
    return sources;
}

std::optional<Database> Sources::open_database() const {
    const std::vector<std::string> sources = table_sources();
    if (sources.empty()) return std::nullopt;
    Database database;
    for (const std::string& source : sources) database.apply(source);
    return database;
}

std::string Sources::demo_faults() const {
    if (!demo_) throw Error("the planted faults are the demo world's", "Give --demo too.");
    return demo::cached_world(cache_folder()) / "faults.sql";
}

WorldDb Sources::open_db() const {
    auto database = open_database();
    if (!database) return built_in_world_db();
    return read_rows_and_warn(*database);
}

WorldDb Sources::open_db_with_objects() const {
    if (table_sources().empty())
        throw Error("--objects needs a server's tables",
                    "Give --db with gameobject and gameobject_template.");
    WorldDb db = open_db();
    require_game_objects(db);
    return db;
}

WorldDb Sources::open_db_with_starts() const {
    WorldDb db = open_db();
    if (const auto note = fall_back_on_built_in_starts(db)) print_note(*note);
    return db;
}

void Sources::print_result(std::string result) const {
    print_json(with_synthetic_key(std::move(result), demo_));
}

void Sources::note_if_synthetic() const {
    if (demo_) print_note("this is the synthetic demo world");
}

Exit Sources::no_answer(std::string_view reason, std::string_view advice) const {
    print_note(std::string(reason).append(mark()));
    if (!advice.empty()) print_note(advice);
    if (json_) print_json("null");
    return Exit::no_answer;
}

}  // namespace plumb::cli
