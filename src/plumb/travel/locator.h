#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <variant>

#include "plumb/base/error.h"
#include "plumb/notation/position_stream.h"
#include "plumb/travel/whereabouts.h"

namespace plumb {

/// Answers `plumb where` for a world and a server's tables, which must both outlive the locator and its
/// answers. Safe to use from any thread.
///
///     const Locator locator(world, db);
///     const Whereabouts found = locator.find(locator.read(".go creature 79647"));
class Locator {
public:
    /// `spawns` is an index of `db` that was made earlier. If it is null, the locator makes its own.
    Locator(const World& world, const WorldDb& db, std::shared_ptr<const SpawnIndex> spawns = nullptr);

    /// `read_place`, with the spawns of the tables.
    [[nodiscard]] Place read(std::string_view text, PlaceContext context = {}) const;

    /// `whereabouts`, with the spawns nearby.
    [[nodiscard]] Whereabouts find(const Place& place, ObjectGround which = ObjectGround::decks) const;

    using Entry = PositionStream::Entry;

    /// The text that was made of an entry's answer, or why the entry has no answer.
    using Outcome = std::variant<std::string, Error>;

    /// Reads and finds each entry, on all cores and in an order that loads each tile once. `write` makes text
    /// of an answer, on several threads at once. `deliver` gets the outcomes in the order of `entries`, one
    /// at a time, on any thread. Memory grows by about 450 bytes for each entry.
    void find_each(std::span<const Entry> entries, const PlaceContext& context, ObjectGround which,
                   const std::function<std::string(const Entry&, const Whereabouts&)>& write,
                   const std::function<void(const Entry&, const Outcome&)>& deliver) const;

    [[nodiscard]] const GameObjects& objects() const { return objects_; }
    [[nodiscard]] const SpawnIndex& spawns() const { return *spawns_; }

private:
    [[nodiscard]] Whereabouts with_spawns(Whereabouts found) const;

    const World* world_;
    Places places_;
    GameObjects objects_;
    std::shared_ptr<const SpawnIndex> spawns_;
};

}  // namespace plumb
