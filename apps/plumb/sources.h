#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "command.h"
#include "plumb/gamedata/game_data.h"
#include "plumb/world/world.h"
#include "plumb/worlddb/database.h"

namespace plumb::cli {

/// The options that say where the game's data is, and how to answer.
class Sources {
public:
    /// Adds --client, --server-data and --demo.
    void declare_data(Command& command);

    /// Adds --json too.
    void declare_files(Command& command);

    /// Adds --cache too, for a command that opens a `World`.
    void declare(Command& command);

    /// Adds --db alone.
    void declare_db(Command& command);

    /// Adds the options of `declare` and of `declare_db`.
    void declare_with_db(Command& command);

    /// Null if none is named.
    [[nodiscard]] std::unique_ptr<GameData> open_data() const;

    /// An `Error` if none is named.
    [[nodiscard]] std::unique_ptr<GameData> require_files() const;

    /// The world has no data if no option names any. The cache is capped by --cache, or else at
    /// `usual_cache_bytes`.
    [[nodiscard]] World open_world(std::size_t usual_cache_bytes = World::default_cache_bytes) const;

    /// An `Error` if no data is named.
    [[nodiscard]] World require_world() const;

    /// The demo's tables and each --db in turn, else $PLUMB_DB. Empty if nothing names any.
    [[nodiscard]] std::vector<std::string> table_sources() const;

    /// Applies `table_sources`. None if there are none.
    [[nodiscard]] std::optional<Database> open_database() const;

    /// The rows of `open_database`, having shown its warnings; with none, the built-in start positions.
    [[nodiscard]] WorldDb open_db() const;

    /// As `open_db`, for --objects: an `Error` unless the tables have game objects.
    [[nodiscard]] WorldDb open_db_with_objects() const;

    /// Whether --db itself was given.
    [[nodiscard]] bool has_db_option() const { return !dbs_.empty(); }

    /// As `open_db`, with the built-in start positions if the tables have none.
    [[nodiscard]] WorldDb open_db_with_starts() const;

    /// The path of the demo's planted faults. Without --demo it is an `Error`.
    [[nodiscard]] std::string demo_faults() const;

    [[nodiscard]] bool json() const { return json_; }
    [[nodiscard]] bool synthetic() const { return demo_; }

    /// Prints a result. With --demo it is marked as synthetic, or each of its elements is.
    void print_result(std::string result) const;

    /// What ends a result's heading: " (synthetic demo world)", or nothing.
    [[nodiscard]] std::string_view mark() const { return demo_ ? " (synthetic demo world)" : ""; }

    /// Says the same on stderr, for output that has no heading.
    void note_if_synthetic() const;

    /// Says why the question has no answer; with --json the result is `null`.
    [[nodiscard]] Exit no_answer(std::string_view reason, std::string_view advice = "") const;

private:
    [[nodiscard]] std::vector<Input> data_inputs() const;
    [[nodiscard]] std::vector<Input> table_inputs() const;
    [[nodiscard]] std::size_t cache_bytes(std::size_t usual) const;

    std::vector<std::string> clients_;
    std::optional<std::string> server_data_;
    std::vector<std::string> dbs_;
    std::optional<std::string> cache_;
    bool demo_ = false;
    bool json_ = false;
};

}  // namespace plumb::cli
