#include "plumb/travel/locator.h"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>

#include "plumb/base/text.h"
#include "plumb/travel/internal/whereabouts_steps.h"

namespace plumb {
namespace {

/// Whether `text` is two numbers with the marks that players put on zone percents: "45 / 49" or "@41,27".
bool is_percent_without_zone(std::string_view text) {
    if (text.find_first_of("%@/[") == std::string_view::npos || std::ranges::any_of(text, is_letter))
        return false;
    try {
        return parse_zone_percent(text).zone.empty();
    } catch (const Error&) {
        return false;
    }
}

/// An entry of a batch, on its way to an answer.
struct PlaceQuestion {
    std::optional<Place> place;
    const WorldMap* ground_map = nullptr;
    std::optional<GroundAndRegion> below;
    std::unique_ptr<const Error> error;

    /// Takes a step, unless an earlier step failed. An `Error` fails this question alone.
    template <class Step>
    void attempt(const Step& step) {
        try {
            if (!error) step();
        } catch (const Error& failure) {
            error = std::make_unique<const Error>(failure);
        }
    }
};

void look_down_by_tile(const World& world, std::span<PlaceQuestion> questions) {
    std::map<const WorldMap*, std::vector<PlaceQuestion*>> by_map;
    for (PlaceQuestion& question : questions) {
        if (question.ground_map != nullptr) by_map[question.ground_map].push_back(&question);
    }
    for (const auto& [map, on_map] : by_map) {
        std::vector<CanonicalPoint> points;
        points.reserve(on_map.size());
        for (const PlaceQuestion* question : on_map) points.push_back(question->place->point);
        map->for_each_by_tile(points, [&world, &asked = on_map](std::size_t i) {
            PlaceQuestion& question = *asked[i];
            question.attempt([&] {
                question.below = travel_detail::look_down(world, question.ground_map, *question.place);
            });
        });
    }
}

/// Makes `count` outcomes on all cores, and meanwhile delivers them in order. An answer's text is larger than
/// its facts, so only a few runs of outcomes exist at a time.
void make_and_deliver(std::size_t count, const std::function<Locator::Outcome(std::size_t)>& make,
                      const std::function<void(std::size_t, const Locator::Outcome&)>& deliver) {
    constexpr std::size_t run_length = 128;
    constexpr std::size_t most_runs = 64;
    // The pipeline passes only a run's first index, since oneTBB leaks what it holds when a filter throws.
    std::vector<std::vector<Locator::Outcome>> runs(most_runs);
    const auto run_from = [&](std::size_t first) -> auto& { return runs[first / run_length % most_runs]; };
    std::size_t started = 0;
    const auto start_run = [&](tbb::flow_control& flow) {
        if (started >= count) flow.stop();
        return std::exchange(started, started + run_length);
    };
    const auto make_run = [&](std::size_t first) {
        auto& run = run_from(first);
        run.clear();
        for (std::size_t i = first; i < std::min(first + run_length, count); ++i) run.push_back(make(i));
        return first;
    };
    const auto deliver_run = [&](std::size_t index) {
        for (const Locator::Outcome& outcome : run_from(index)) deliver(index++, outcome);
    };
    constexpr auto in_order = tbb::filter_mode::serial_in_order;
    tbb::parallel_pipeline(
        most_runs, tbb::make_filter<void, std::size_t>(in_order, start_run) &
                       tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, make_run) &
                       tbb::make_filter<std::size_t, void>(in_order, deliver_run));
}

}  // namespace

Locator::Locator(const World& world, const WorldDb& db, std::shared_ptr<const SpawnIndex> spawns)
    : world_(&world),
      places_(world.tables(), db),
      objects_(world, db),
      spawns_(spawns ? std::move(spawns) : std::make_shared<const SpawnIndex>(db)) {}

Place Locator::read(std::string_view text, PlaceContext context) const {
    context.spawns = spawns_.get();
    try {
        return read_place(*world_, text, context);
    } catch (const Error&) {
        if (context.zone || !is_percent_without_zone(text)) throw;
        throw Error(
            fmt::format("{} is no position, and as a zone percent it needs its zone", in_quotes(text)), "")
            .with(Remedy::name_zone);
    }
}

Whereabouts Locator::find(const Place& place, ObjectGround which) const {
    return with_spawns(whereabouts(*world_, places_, place, objects_, which));
}

Whereabouts Locator::with_spawns(Whereabouts found) const {
    const Place& place = found.place;
    if (!spawns_->empty() && place.map != nullptr && place.map->id())
        found.spawns = spawns_->near(place.map->require_id(), place.point, place.z);
    return found;
}

void Locator::find_each(std::span<const Entry> entries, const PlaceContext& context, ObjectGround which,
                        const std::function<std::string(const Entry&, const Whereabouts&)>& write,
                        const std::function<void(const Entry&, const Outcome&)>& deliver) const {
    std::vector<PlaceQuestion> questions(entries.size());
    tbb::parallel_for(std::size_t{0}, entries.size(), [&](std::size_t i) {
        PlaceQuestion& question = questions[i];
        question.attempt([&] {
            const Place& place = question.place.emplace(read(entries[i].text, context));
            if (place.map != nullptr) question.ground_map = &ground_map(place, objects_, which);
        });
    });
    look_down_by_tile(*world_, questions);

    const auto outcome_of = [&](std::size_t i) {
        PlaceQuestion& question = questions[i];
        std::string text;
        question.attempt([&] {
            text = write(entries[i], with_spawns(travel_detail::describe_place(
                                         *world_, places_, *question.place, std::move(question.below))));
        });
        return question.error ? Outcome(*question.error) : Outcome(std::move(text));
    };
    make_and_deliver(entries.size(), outcome_of,
                     [&](std::size_t i, const Outcome& outcome) { deliver(entries[i], outcome); });
}

}  // namespace plumb
