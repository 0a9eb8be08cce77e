#include "plumb/audit/internal/stored_paths.h"

#include <map>
#include <memory>
#include <tuple>
#include <vector>

namespace plumb::audit_detail {

void attach_paths(const WorldDb& db, std::span<Finding> findings) {
    using RowIdentity = std::tuple<const StoredTable*, std::uint32_t, const std::vector<std::int64_t>&>;
    const auto identity = [](const Origin& row) { return RowIdentity(row.table.get(), row.line, row.key); };
    std::multimap<RowIdentity, Finding*> by_row;
    std::multimap<std::int64_t, Finding*> by_creature;
    for (Finding& finding : findings) {
        const Origin& row = finding.row;
        by_row.emplace(identity(row), &finding);
        if (row.table->kind == TableKind::creatures && row.key.size() == 1)
            by_creature.emplace(row.key.front(), &finding);
    }

    // By table, id and variant.
    std::map<std::tuple<const StoredTable*, std::uint32_t, std::uint32_t>,
             std::shared_ptr<std::vector<ServerPosition>>>
        paths;
    const auto add = [&](const auto& row, std::uint32_t id, std::uint32_t variant) {
        auto& path = paths[{row.origin.table.get(), id, variant}];
        if (!path) path = std::make_shared<std::vector<ServerPosition>>();
        path->push_back(row.position);
        const auto attach = [&](auto range) {
            for (auto each = range.first; each != range.second; ++each) each->second->path = path;
        };
        attach(by_row.equal_range(identity(row.origin)));
        if (row.creature) attach(by_creature.equal_range(*row.creature));
    };
    for (const WaypointRow& row : db.waypoints) add(row, row.path, 0);
    for (const PointRow& row : db.points) {
        if (row.step) add(row, row.step->path, row.step->variant);
    }
}

}  // namespace plumb::audit_detail
