#pragma once

#include <mutex>
#include <optional>

#include "plumb/gamedata/game_data.h"

namespace plumb {

/// A source's tables, read on first use. Safe on any thread.
class TableCache {
public:
    [[nodiscard]] const GameTables& get(const GameData& source) const;

private:
    mutable std::mutex mutex_;
    mutable std::optional<GameTables> tables_;
};

}  // namespace plumb
