#include "plumb/report/internal/page_clusters.h"

#include <map>
#include <tuple>

#include "plumb/report/internal/page_data.h"

namespace plumb::report_detail {

std::vector<std::optional<std::size_t>> clusters_of(std::span<const Finding> findings) {
    using Square = std::tuple<MapId, int, int>;
    std::map<Square, std::vector<std::size_t>> left;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const auto marker = marker_of(findings[i]);
        if (!marker) continue;
        const Chunk chunk = to_chunk(to_point(*marker));
        left[{*findings[i].map, chunk.tile().x() * chunks_per_tile + chunk.x(),
              chunk.tile().y() * chunks_per_tile + chunk.y()}]
            .push_back(i);
    }

    std::vector<std::optional<std::size_t>> clusters(findings.size());
    for (std::size_t count = 0; !left.empty();) {
        std::vector<std::size_t> members;
        for (std::vector<Square> open{left.begin()->first}; !open.empty();) {
            const auto square = left.extract(open.back());
            open.pop_back();
            if (!square) continue;
            members.insert(members.end(), square.mapped().begin(), square.mapped().end());
            const auto [map, x, y] = square.key();
            for (int i = 0; i < 9; ++i) open.emplace_back(map, x + i % 3 - 1, y + i / 3 - 1);
        }
        if (members.size() < 2) continue;
        ++count;
        for (const std::size_t member : members) clusters[member] = count;
    }
    return clusters;
}

}  // namespace plumb::report_detail
