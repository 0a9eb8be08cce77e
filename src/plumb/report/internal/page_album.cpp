#include "plumb/report/internal/page_album.h"

#include <ranges>

#include <fmt/format.h>
extern "C" {
#include <b64/cencode.h>
}

#include "plumb/base/text.h"

namespace plumb::report_detail {
namespace {

constexpr std::size_t most_named = 3;

std::string webp_uri(ByteSpan file) {
    std::string text(2 * file.size() + 8, '\0');
    base64_encodestate state;
    base64_init_encodestate(&state);
    int size = base64_encode_block(reinterpret_cast<const char*>(file.data()), static_cast<int>(file.size()),
                                   text.data(), &state);
    size += base64_encode_blockend(text.data() + size, &state);
    text.resize(size);
    std::erase(text, '\n');
    return "data:image/webp;base64," + text;
}

std::string and_more(std::size_t count) {
    return count > most_named ? fmt::format(" And {} more.", count - most_named) : "";
}

std::string damage_text(const std::vector<DamagedTile>& damaged) {
    std::string text = "Damaged tiles are hatched in red.";
    for (const auto& [tile, problem] : damaged | std::views::take(most_named))
        text += fmt::format(" Tile ({}, {}): {}.", tile.x(), tile.y(), printable(problem));
    return text + and_more(damaged.size());
}

}  // namespace

bool PageAlbum::admit(const nlohmann::json& part) {
    const std::size_t bytes = part.dump().size() / 4 * 3;
    if (bytes > bytes_left_) return false;
    bytes_left_ -= bytes;
    return true;
}

void PageAlbum::report_damage(const WorldMap& map, const std::vector<DamagedTile>& damaged) {
    for (const DamagedTile& gap : damaged) {
        if (reported_.emplace(&map, gap.tile.x(), gap.tile.y()).second && options_.damaged)
            options_.damaged(gap);
    }
}

nlohmann::json picture_json(const MapArea& area) {
    return {{"northWest", {area.north_west.x(), area.north_west.y()}},
            {"southEast", {area.south_east.x(), area.south_east.y()}}};
}

nlohmann::json picture_json(const Backdrop& backdrop) {
    nlohmann::json json = picture_json(backdrop.area);
    if (!backdrop.webp.empty()) json["image"] = webp_uri(backdrop.webp);
    json["yardsPerPixel"] = backdrop.yards_per_pixel;
    if (!backdrop.damaged.empty()) json["problem"] = damage_text(backdrop.damaged);
    return json;
}

std::string missing_models_text(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names | std::views::take(most_named))
        text += fmt::format("{}The model {} is missing or damaged, so it is not drawn.",
                            text.empty() ? "" : " ", printable(name));
    return text + and_more(names.size());
}

}  // namespace plumb::report_detail
