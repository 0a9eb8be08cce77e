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

/// In yards. A ray starts and ends this far outside a body, and stored bounds may be off by as much.
constexpr double body_margin = 0.5;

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

/// The bodies of the placements, and of the doodads inside them.
std::vector<std::unique_ptr<const PlacedBody>> read_all(std::span<const PlacedModel> placed,
                                                        ModelStore& store) {
    const auto loaded = load_all(placed, store);
    std::vector<std::unique_ptr<const PlacedBody>> bodies;
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const PlacedModel& outer = placed[i];
        PlacementId identity = identity_of(outer);
        bodies.push_back(std::make_unique<const PlacedBody>(outer, identity, loaded[i], store));
        for (const auto set : doodad_sets_of(outer, loaded[i].get())) {
            for (const ModelDoodad& doodad : set) {
                const PlacedModel inner{ModelKind::m2, doodad.model, outer.unique_id,
                                        outer.transform.of_inner(doodad.placement)};
                ++identity.inner_doodad;
                bodies.push_back(
                    std::make_unique<const PlacedBody>(inner, identity, store.get(doodad.model), store));
            }
        }
    }
    return bodies;
}

struct BackFaces {
    RTCIntersectContext context;  // First, so that the filter can get from it to the rest.
    float first = no_hit;
};

/// Notes the first back of a face, and stops at a front.
void keep_fronts(const RTCFilterFunctionNArguments* args) {
    const auto& ray = *reinterpret_cast<const RTCRay*>(args->ray);
    const auto& hit = *reinterpret_cast<const RTCHit*>(args->hit);
    if (hit.Ng_x * ray.dir_x + hit.Ng_y * ray.dir_y + hit.Ng_z * ray.dir_z < 0) return;
    args->valid[0] = 0;
    auto& backs = *reinterpret_cast<BackFaces*>(args->context);
    backs.first = std::min(backs.first, ray.tfar);
}

RTCIntersectContext context_with(RTCFilterFunctionN filter) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    context.filter = filter;
    return context;
}

}  // namespace

ModelScene::ModelScene(std::span<const PlacedModel> placed, Reading reading, ModelStore& store)
    : placed_(placed), store_(&store), charge_(store.ledger()) {
    const bool waits =
        reading == Reading::when_touched &&
        std::ranges::all_of(placed, [](const PlacedModel& one) { return one.bounds.has_value(); });
    std::vector<std::unique_ptr<const PlacedBody>> bodies;
    if (!waits) bodies = read_all(placed, store);
    entries_ = std::vector<Entry>(waits ? placed.size() : bodies.size());
    std::vector<Footprint> footprints(entries_.size());
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const std::optional<CanonicalBox> reach =
            waits ? placed[i].bounds : entries_[i].body.get([&] { return std::move(bodies[i]); }).reach();
        if (!reach) continue;
        const CanonicalBox& padded = entries_[i].reach = reach->padded(body_margin);
        footprints[i] = Footprint::of(padded);
        reach_ = reach_.value_or(padded).grown_to(padded.min).grown_to(padded.max);
    }
    grid_ = FootprintGrid(footprints, 4 * footprints.size());
    charge_.add(entries_);
    charge_.add(grid_.bytes());
}

std::unique_ptr<const PlacedBody> ModelScene::read_body(std::uint32_t index) const {
    const PlacedModel& placed = placed_[index];
    auto read =
        std::make_unique<const PlacedBody>(placed, identity_of(placed), store_->get(placed.model), *store_);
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
