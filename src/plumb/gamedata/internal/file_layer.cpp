#include "plumb/gamedata/internal/file_layer.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "plumb/base/text.h"

namespace plumb {
namespace {

/// The name as layers take it, or none if no game file can have it.
std::optional<std::string> layer_name(std::string_view typed) {
    std::string slashed(typed);
    std::ranges::replace(slashed, '/', '\\');
    std::string name;
    for (const std::string_view part : split(slashed, '\\')) {
        if (part == ".." || part.find('\0') != std::string_view::npos) return std::nullopt;
        if (part.empty() || part == ".") continue;
        name.append(name.empty() ? "" : "\\").append(part);
    }
    if (name.empty()) return std::nullopt;
    return name;
}

}  // namespace

std::optional<LayerStack::Winner> LayerStack::find(std::string_view name) const {
    auto clean = layer_name(name);
    if (!clean) return std::nullopt;
    for (const auto& layer : layers_ | std::views::reverse) {
        const auto entry = layer->find(*clean);
        if (!entry) continue;
        if (entry->deleted) break;
        return Winner{layer.get(), *std::move(clean), entry->size};
    }
    return std::nullopt;
}

std::optional<GameFile> LayerStack::read(std::string_view name) const {
    const auto winner = find(name);
    if (!winner) return std::nullopt;
    return winner->layer->read(winner->name);
}

std::vector<FileEntry> LayerStack::list() const {
    // Each name is looked up, because the layer that wins may be one that cannot list it.
    std::map<std::string, FileEntry> by_lower_name;
    for (const auto& layer : layers_) {
        for (const std::string& name : layer->names()) {
            const auto winner = find(name);
            if (!winner) continue;
            by_lower_name[to_lower(winner->name)] = {winner->name, winner->layer->path().string(),
                                                     winner->size};
        }
    }
    std::vector<FileEntry> entries;
    entries.reserve(by_lower_name.size());
    for (auto& named : by_lower_name) entries.push_back(std::move(named.second));
    return entries;
}

}  // namespace plumb
