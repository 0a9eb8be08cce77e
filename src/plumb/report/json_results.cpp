/// The documents of json.h that say what an audit found, or what was listed or written.

#include <utility>

#include "plumb/report/internal/json_parts.h"
#include "plumb/report/json.h"
#include "plumb/report/report.h"

namespace plumb {
namespace {

using report_detail::area_part;
using report_detail::document;
using report_detail::Json;
using report_detail::map_part;
using report_detail::or_null;
using report_detail::position_part;

Json finding_part(const World& world, const Finding& finding) {
    const Origin& row = finding.row;
    Json related = Json::array();
    for (const ServerPosition& position : finding.related) related.push_back(position_part(position));
    Json json{{"rule", name(finding.rule)},
              {"severity", name(finding.severity)},
              {"table", row.table->name},
              {"key", row.key.size() == 1 ? Json(row.key.front()) : Json(row.key)},
              {"key_columns", row.table->key_columns},
              {"name", or_null(finding.name)},
              {"message", finding.message},
              {"file", *row.file},
              {"line", row.line},
              {"map", finding.map ? map_part(world, *finding.map) : Json()},
              {"position", finding.position ? position_part(*finding.position) : Json()},
              {"ground_z", or_null(finding.ground_z)},
              {"fixed_z", or_null(finding.fixed_z)},
              {"entry", or_null(finding.entry)},
              {"zone", finding.zone ? area_part(*finding.zone) : Json()},
              {"area", finding.area ? area_part(*finding.area) : Json()},
              {"related", related}};
    if (!finding.fixed_z) json["why_no_fix"] = or_null(finding.why_no_fix);
    return json;
}

Json unchecked_part(const Unchecked& row) {
    Json rules = Json::array();
    for (const Rule rule : row.rules) rules.push_back(name(rule));
    return {{"reason", row.reason}, {"table", row.table}, {"row", or_null(row.key)},
            {"file", row.file},     {"line", row.line},   {"rules", rules}};
}

Json corner_part(CanonicalPoint corner) { return {{"x", corner.x()}, {"y", corner.y()}}; }

Json damage_part(std::span<const DamagedTile> tiles) {
    Json list = Json::array();
    for (const auto& [tile, problem] : tiles)
        list.push_back({{"x", tile.x()}, {"y", tile.y()}, {"problem", problem}});
    return list;
}

}  // namespace

std::string with_synthetic_key(std::string json, bool synthetic) {
    if (json.starts_with("{\"")) {
        json.insert(json.size() - 1, synthetic ? R"(,"synthetic":true)" : R"(,"synthetic":false)");
    } else if (synthetic && json.starts_with('[')) {
        Json elements = Json::parse(json);
        for (Json& element : elements) element["synthetic"] = true;
        json = document(elements);
    }
    return json;
}

std::string audit_json(const World& world, const AuditReport& report, std::span<const std::string> warnings,
                       bool list_unchecked) {
    const AuditResult& result = report.result;
    Json json{{"checked", result.checked},
              {"unchecked", result.unchecked.size()},
              {"unchecked_reasons", Json::array()},
              {"accepted", report.accepted},
              {"tables_not_read", report.tables_not_read},
              {"rules_not_run", Json::array()},
              {"files_without_positions", report.files_without_positions},
              {"findings", Json::array()}};
    for (const auto& [rule, reason] : result.rules_not_run)
        json["rules_not_run"].push_back({{"rule", name(rule)}, {"reason", reason}});
    for (const auto& [reason, count] : unchecked_reasons(result))
        json["unchecked_reasons"].push_back({{"reason", reason}, {"count", count}});
    for (const Finding& finding : result.findings) json["findings"].push_back(finding_part(world, finding));
    if (list_unchecked) {
        Json& rows = json["unchecked_rows"] = Json::array();
        for (const Unchecked& row : result.unchecked) rows.push_back(unchecked_part(row));
    }
    json["warnings"] = warnings;
    return document(json);
}

std::string image_json(const std::string& file, const MapImage& image, std::size_t markers,
                       std::span<const std::string> warnings) {
    return document({{"file", file},
                     {"width", image.width},
                     {"height", image.height},
                     {"north_west", corner_part(image.area.north_west)},
                     {"south_east", corner_part(image.area.south_east)},
                     {"markers", markers},
                     {"damaged_tiles", damage_part(image.damaged)},
                     {"warnings", warnings}});
}

std::string page_json(const std::string& file, std::optional<std::size_t> findings,
                      std::span<const DamagedTile> damaged, std::span<const std::string> warnings) {
    return document({{"file", file},
                     {"findings", or_null(findings)},
                     {"damaged_tiles", damage_part(damaged)},
                     {"warnings", warnings}});
}

std::string scene_json(const std::string& file, const SceneFile& scene,
                       std::span<const std::string> warnings) {
    return document({{"file", file},
                     {"bytes", scene.bytes.size()},
                     {"tiles", scene.tiles},
                     {"placements", scene.placements},
                     {"markers", scene.markers},
                     {"damaged_tiles", damage_part(scene.damaged)},
                     {"warnings", warnings}});
}

std::string with_overlay_keys(const std::string& json, const MapOverlay& overlay) {
    const Json source = overlay.source ? Json(name(*overlay.source)) : Json();
    Json all = Json::parse(json);
    all["mesh"] = !overlay.mesh ? Json()
                                : Json{{"source", source},
                                       {"triangles", overlay.mesh->triangles.size()},
                                       {"pieces", overlay.pieces},
                                       {"incomplete", overlay.mesh->incomplete}};
    all["patrols"] = or_null(overlay.patrols);
    all["paths"] = Json::array();
    for (const Path& path : overlay.paths) {
        all["paths"].push_back({{"found", path.found()},
                                {"outcome", name(path.outcome)},
                                {"reason", or_null(path.reason)},
                                {"length", path.found() ? Json(path.length) : Json()},
                                {"mesh", source},
                                {"incomplete", path.incomplete}});
    }
    return document(all);
}

std::string tile_scenes_json(const std::string& folder, const TileScenes& scenes,
                             std::span<const std::string> warnings) {
    Json files = Json::array();
    for (const TileScene& file : scenes.files) {
        files.push_back({{"name", file.name},
                         {"bytes", file.bytes},
                         {"placements", file.placements},
                         {"markers", file.markers},
                         {"needs", file.needs}});
    }
    return document({{"folder", folder},
                     {"files", files},
                     {"damaged_tiles", damage_part(scenes.damaged)},
                     {"warnings", warnings}});
}

std::string files_json(std::span<const FileEntry> files) {
    Json list = Json::array();
    for (const FileEntry& file : files)
        list.push_back({{"name", file.name}, {"size", file.size}, {"origin", file.origin}});
    return document(list);
}

std::string demo_json(const std::string& folder) {
    return document({{"folder", folder}, {"synthetic", true}});
}

std::string serve_json(std::uint16_t port, int failures) {
    return document({{"port", port}, {"failures", failures}});
}

}  // namespace plumb
