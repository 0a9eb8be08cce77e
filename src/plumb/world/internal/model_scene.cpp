#include "plumb/world/internal/model_scene.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/world/ground.h"

namespace plumb::world_detail {
namespace {

/// Each placement of a WMO repeats its doodads, so two small files can ask for billions.
constexpr std::size_t most_inner_doodads = 1'000'000;

/// The default set, and the one that the placement chose.
std::array<std::span<const ModelDoodad>, 2> doodad_sets_of(const PlacedModel& placed,
                                                           const LoadedModel* loaded) {
    if (loaded == nullptr || placed.destructible || loaded->model.doodad_sets.empty()) return {};
    const auto& sets = loaded->model.doodad_sets;
    if (placed.doodad_set == 0 || placed.doodad_set >= sets.size()) return {sets.front(), {}};
    return {sets.front(), sets[placed.doodad_set]};
}

/// One for each placement, and null where it is missing. Throws if they hold too many doodads.
std::vector<std::shared_ptr<const LoadedModel>> load_all(std::span<const PlacedModel> placed,
                                                         ModelStore& store) {
    std::vector<std::shared_ptr<const LoadedModel>> loaded;
    std::size_t doodads = 0;
    for (const PlacedModel& one : placed) {
        loaded.push_back(store.get(one.model));
        for (const auto set : doodad_sets_of(one, loaded.back().get())) doodads += set.size();
        if (doodads <= most_inner_doodads) continue;
        throw Error(fmt::format("{}, placed with id {}: the buildings of its tile hold more than {} doodads",
                                printable(one.model), one.unique_id, with_commas(most_inner_doodads)),
                    "Remove some of its placements or doodads in an editor.");
    }
    return loaded;
}

PlacementId identity_of(const PlacedModel& placed) {
    const auto pose = placed.transform.matrix_from(CanonicalPosition(0, 0, 0));
    std::string facts = to_lower(placed.model) + '/' + std::to_string(placed.doodad_set);
    facts += as_text(std::as_bytes(std::span(pose)));
    return {placed.unique_id, 0, std::hash<std::string>{}(facts)};
}

struct BackFaces {
    RTCIntersectContext context;  // First, so that the filter can get from it to the rest.
    float first = no_hit;
};

/// Notes the first back of a face, and stops at a front.
void keep_fronts(const RTCFilterFunctionNArguments* args) {
    if (faces_the_ray(*args)) return;
    args->valid[0] = 0;
    auto& backs = *reinterpret_cast<BackFaces*>(args->context);
    backs.first = std::min(backs.first, fraction_of_hit(*args));
}

}  // namespace

ModelScene::ModelScene(std::span<const PlacedModel> placed, Reading reading, ModelStore& store)
    : placed_(placed), store_(&store), charge_(store.ledger()) {
    const bool waits =
        reading == Reading::when_touched &&
        std::ranges::all_of(placed, [](const PlacedModel& one) { return one.bounds.has_value(); });
    if (waits) {
        entries_ = std::vector<Entry>(placed.size());
    } else {
        read_all();
    }
    std::vector<Footprint> footprints(entries_.size());
    for (std::uint32_t i = 0; i < entries_.size(); ++i) {
        const std::optional<CanonicalBox> reach = waits ? placed[i].bounds : body(i).reach();
        if (!reach) continue;
        const CanonicalBox& padded = entries_[i].reach = reach->padded(body_margin);
        footprints[i] = Footprint::of(padded);
        reach_ = reach_.value_or(padded).grown_to(padded.min).grown_to(padded.max);
    }
    grid_ = FootprintGrid(footprints, 4 * footprints.size());
    charge_.add(entries_);
    charge_.add(grid_.bytes());
}

void ModelScene::read_all() {
    const auto loaded = load_all(placed_, *store_);
    const auto for_each_doodad = [&](std::size_t outer, const auto& visit) {
        for (const auto set : doodad_sets_of(placed_[outer], loaded[outer].get()))
            std::ranges::for_each(set, visit);
    };
    Crowd crowd(placed_);
    for (std::size_t i = 0; i < placed_.size(); ++i)
        for_each_doodad(i, [&](const ModelDoodad& doodad) { crowd.add(doodad.model); });

    entries_ = std::vector<Entry>(crowd.size());
    auto entry = entries_.begin();
    const auto add = [&](const PlacedModel& placed, PlacementId id,
                         const std::shared_ptr<const LoadedModel>& model) {
        const bool crowded = Crowd::may_be_crowded(model.get(), crowd.size()) && crowd.has_many(placed.model);
        (entry++)->body.get(
            [&] { return std::make_unique<const PlacedBody>(placed, id, model, crowded, *store_); });
    };
    for (std::size_t i = 0; i < placed_.size(); ++i) {
        const PlacedModel& outer = placed_[i];
        PlacementId identity = identity_of(outer);
        add(outer, identity, loaded[i]);
        for_each_doodad(i, [&](const ModelDoodad& doodad) {
            ++identity.inner_doodad;
            add({ModelKind::m2, doodad.model, outer.unique_id, outer.transform.of_inner(doodad.placement)},
                identity, store_->get(doodad.model));
        });
    }
}

std::unique_ptr<const PlacedBody> ModelScene::read_body(std::uint32_t index) const {
    const PlacedModel& placed = placed_[index];
    const std::shared_ptr<const LoadedModel> model = store_->get(placed.model);
    const bool crowded =
        Crowd::may_be_crowded(model.get(), placed_.size()) &&
        crowd_.get([&] { return std::make_unique<const Crowd>(placed_); }).has_many(placed.model);
    auto read = std::make_unique<const PlacedBody>(placed, identity_of(placed), model, crowded, *store_);
    if (read->sticks_out_of(entries_[index].reach)) {
        store_->warn(
            fmt::format("{}, placed with id {}: the model reaches outside the bounds that its "
                        "placement stores, and that part is left out; extract vmaps/ again",
                        printable(placed.model), placed.unique_id));
    }
    store_->note_growth();
    return read;
}

template <class IsWanted, class Visit>
void ModelScene::for_each_in(const CanonicalBox& box, const IsWanted& is_wanted, const Visit& visit) const {
    grid_.for_each_near(
        Footprint::of(box),
        [&](std::uint32_t index) {
            return overlap(entries_[index].reach, box) && is_wanted(entries_[index].reach);
        },
        [&](std::uint32_t index) { return Footprint::of(entries_[index].reach); }, visit);
}

template <class Visit>
void ModelScene::for_each_in(const CanonicalBox& box, const Visit& visit) const {
    for_each_in(box, [](const CanonicalBox& /*reach*/) { return true; }, visit);
}

template <class Visit>
void ModelScene::for_each_along(const Segment& segment, const Stretch& part, const Visit& visit) const {
    if (!reach_) return;
    const Stretch whole = segment.inside_padded(*reach_, part);
    if (whole.empty()) return;
    if (entries_.size() == 1) return visit(body(0), whole);

    // A long segment is taken in pieces, so that it looks at few cells, and at none past its first hit.
    constexpr double piece_yards = 64;
    constexpr double most_pieces = 64;
    const double yards =
        std::abs(segment.to().x() - segment.from().x()) + std::abs(segment.to().y() - segment.from().y());
    const double length = whole.end - whole.begin;
    const int pieces = 1 + static_cast<int>(std::min(most_pieces, yards * length / piece_yards));
    std::optional<CanonicalBox> before;
    double begin = whole.begin;
    for (int piece = 1; piece <= pieces && begin <= part.end; ++piece) {
        const double end = piece == pieces ? whole.end : whole.begin + length * piece / pieces;
        const auto box = CanonicalBox::spanning(segment.at(begin), segment.at(end));
        Stretch near{};
        const auto is_met = [&](const CanonicalBox& reach) {
            near = segment.inside_padded(reach, part);
            return !near.empty() && !(before && overlap(reach, *before));
        };
        for_each_in(box, is_met, [&](std::uint32_t index) { visit(body(index), near); });
        before = box;
        begin = end;
    }
}

std::vector<const PlacedBody*> ModelScene::bodies() const {
    std::vector<const PlacedBody*> all(entries_.size());
    for (std::uint32_t index = 0; index < all.size(); ++index) all[index] = &body(index);
    return all;
}

std::vector<const PlacedBody*> ModelScene::bodies_in(const CanonicalBox& box) const {
    std::vector<std::uint32_t> indices;
    for_each_in(box, [&](std::uint32_t index) { indices.push_back(index); });
    std::ranges::sort(indices);
    std::vector<const PlacedBody*> found(indices.size());
    std::ranges::transform(indices, found.begin(), [&](std::uint32_t index) { return &body(index); });
    return found;
}

void ModelScene::find_nearer_floor(CanonicalPosition position, std::optional<double>& floor) const {
    // A floor this near, in yards, is as good as any.
    constexpr double near_enough = 0.001;
    const CanonicalPoint point = to_point(position);
    const double z = position.z();
    double gap = floor ? std::abs(*floor - z) : std::numeric_limits<double>::infinity();
    if (!(gap > near_enough)) return;
    const double highest = z + std::min(gap, floor_reach);
    const double lowest = !floor ? -gap : *floor <= z ? *floor : z - gap;
    for_each_at(point, lowest, highest, [&](const PlacedBody& body) {
        body.for_each_floor(point, lowest, highest, [&](double found, const ModelGroup& /*group*/) {
            const double off = std::abs(found - z);
            if (!(found <= highest) || off > gap) return;
            // A tie goes to the highest floor under the position. From far above, rounding makes all floors
            // tie.
            if (off == gap && floor && (found > z || (found <= *floor && *floor <= z))) return;
            floor = found;
            gap = off;
        });
    });
}

void ModelScene::add_floors(CanonicalPoint point, std::vector<Surface>& floors, double lowest,
                            double highest) const {
    for_each_at(point, lowest, highest, [&](const PlacedBody& body) {
        body.for_each_floor(point, lowest, highest, [&](double z, const ModelGroup& group) {
            if (z >= lowest && z <= highest) floors.push_back({z, &body.instance(), &group});
        });
    });
}

ModelScene::Meeting ModelScene::trace(const Segment& segment, Stretch part) const {
    Meeting first;
    for_each_along(segment, part, [&](const PlacedBody& body, Stretch near) {
        if (body.gap()) {
            const Stretch in_gap = segment.inside(*body.gap(), near);
            if (!in_gap.empty()) first.gap = std::min(first.gap, in_gap.begin);
        }
        if (!body.narrow_to_mesh(segment, near)) return;
        RTCIntersectContext context = context_with(nullptr);
        const float fraction = body.cast(segment, near, context);
        if (fraction != no_hit) first.triangle = part.end = near.at(fraction);
    });
    return first;
}

ModelScene::FirstFaces ModelScene::first_faces(const Segment& segment) const {
    FirstFaces first;
    Stretch part{0, 1};
    for_each_along(segment, part, [&](const PlacedBody& body, Stretch near) {
        if (!body.narrow_to_mesh(segment, near)) return;
        BackFaces backs{context_with(keep_fronts)};
        const float front = body.cast(segment, near, backs.context);
        if (front != no_hit) first.front = part.end = near.at(front);
        if (backs.first != no_hit && near.at(backs.first) < first.back)
            first = {first.front, near.at(backs.first), &body.instance()};
    });
    return first.back > first.front ? FirstFaces{first.front} : first;
}

bool ModelScene::meets_missing(const CanonicalBox& box) const {
    bool meets = false;
    for_each_in(box, [&](std::uint32_t index) {
        const std::optional<CanonicalBox>& gap = body(index).gap();
        meets = meets || (gap && overlap(*gap, box));
    });
    return meets;
}

}  // namespace plumb::world_detail
