#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "command.h"
#include "plumb/gamedata/game_data.h"
#include "plumb/notation/internal/json.h"
#include "plumb/world/world.h"

namespace plumb::cli {

/// The options that say where the game's data is, and how to answer.
class Sources {
public:
    /// Adds --client, --server-data, --demo and --json.
    void declare(Command& command);

    /// Null if none is named.
    [[nodiscard]] std::unique_ptr<GameData> open_data() const;

    /// An `Error` if none is named.
    [[nodiscard]] std::unique_ptr<GameData> require_data() const;

    [[nodiscard]] World open_world() const;

    [[nodiscard]] bool json() const { return json_; }

    /// Prints a result. With --demo it is marked as synthetic, or each of its elements is.
    void print_result(Json result) const;

    /// What ends a result's heading: " (synthetic demo world)", or nothing.
    [[nodiscard]] std::string_view mark() const { return demo_ ? " (synthetic demo world)" : ""; }

    /// Says the same on stderr, for output that has no heading.
    void note_if_synthetic() const;

    /// Says why the question has no answer; with --json the result is `null`.
    [[nodiscard]] Exit no_answer(std::string_view reason) const;

private:
    std::vector<std::string> clients_;
    std::optional<std::string> server_data_;
    bool demo_ = false;
    bool json_ = false;
};

}  // namespace plumb::cli
