#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "area_request.h"
#include "commands.h"
#include "output.h"
#include "output_files.h"
#include "overlay_options.h"
#include "plumb/atlas/scene.h"
#include "plumb/atlas/tile_scenes.h"
#include "plumb/base/error.h"
#include "plumb/base/text.h"
#include "plumb/report/json.h"
#include "progress_bar.h"
#include "warnings.h"

namespace plumb::cli {
namespace {

SceneFormat scene_format_of(const std::string& file) {
    if (file == "-" || to_lower(file).ends_with(".glb")) return SceneFormat::glb;
    if (to_lower(file).ends_with(".gltf")) return SceneFormat::gltf;
    throw Error(fmt::format("{} is not the name of a glTF file", in_quotes(file)),
                "End it in .glb or .gltf.");
}

/// Says which tiles hold models that reach into the exported tiles, but were not exported.
void note_needed_files(const TileScenes& scenes) {
    std::set<std::string> needed;
    for (const TileScene& file : scenes.files) needed.insert(file.needs.begin(), file.needs.end());
    for (const TileScene& file : scenes.files) needed.erase(file.name);
    if (needed.empty()) return;
    print_note(fmt::format("some models that reach into these tiles belong to tiles outside the area: {}",
                           fmt::join(needed, ", ")));
}

struct ExportCommand {
    AreaRequest request;
    OverlayOptions overlay;
    std::optional<std::string> output;
    std::optional<std::string> folder;
    bool godot_collision = false;
    Sources sources;

    void declare(Command& command) {
        request.declare(command);
        overlay.declare(command);
        command.output("-o,--output FILE", output,
                       "The .glb or .gltf to write. Default: named after the area");
        command.optional("--per-tile FOLDER", folder,
                         "Write a .glb for each tile, with each model in one file");
        command.flag("--godot-collision", godot_collision,
                     "Name solid nodes so that Godot imports collision");
        sources.declare_with_db(command);
        command.examples(
            {"plumb export --map 0 --tiles 32,48 -o northshire.glb --demo",
             "plumb export --map 0 --tiles 31,48-32,49 --per-tile tiles --godot-collision --demo"});
    }

    [[nodiscard]] Exit run() const { return folder ? run_per_tile() : run_one_scene(); }

    [[nodiscard]] SceneCollision collision() const {
        return godot_collision ? SceneCollision::godot : SceneCollision::none;
    }

    [[nodiscard]] Exit run_one_scene() const {
        const SceneFormat format = output ? scene_format_of(*output) : SceneFormat::glb;
        const World world = sources.require_world();
        const ChosenArea chosen = request.choose(world);
        const std::string file = output_or(output, chosen.file_stem + ".glb");
        if (!chosen.area) {
            print_model_problems(world);
            return sources.no_answer(request.why_empty());
        }
        const Overlaid shown = overlay.make(sources, request, chosen);
        const std::optional<SceneFile> scene = build(chosen.map, shown, format);
        print_model_problems(world);
        if (!scene) return sources.no_answer(request.why_empty());
        std::ranges::for_each(scene->damaged, print_damage);

        write_output(file, scene->bytes);
        report(file, *scene, shown.overlay);
        return note_missing_paths(shown.overlay);
    }

    [[nodiscard]] std::optional<SceneFile> build(const WorldMap& map, const Overlaid& shown,
                                                 SceneFormat format) const {
        ProgressBar bar("exporting");
        return export_scene(
            map, shown.overlay.area,
            {format, shown.markers, bar.callback(), collision(), shown.triangles(), shown.overlay.lines});
    }

    void report(const std::string& file, const SceneFile& scene, const MapOverlay& shown) const {
        if (sources.json())
            return sources.print_result(with_overlay_keys(scene_json(file, scene, data_warnings()), shown));
        print_heading(fmt::format("Wrote {}{}", file, sources.mark()));
        print_field("size", with_commas(scene.bytes.size()) + " bytes");
        print_field("tiles", with_commas(scene.tiles));
        print_field("models", with_commas(scene.placements) + " placed");
        print_field("markers", with_commas(scene.markers));
        print_overlay(shown);
    }

    [[nodiscard]] Exit run_per_tile() const {
        if (output) throw Error("--output and --per-tile both say where to write", "Give one of them.");
        overlay.refuse_with("--per-tile");
        if (folder->empty() || *folder == "-")
            throw Error(fmt::format("--per-tile is {}", in_quotes(*folder)), "Give the name of a folder.");
        const World world = sources.require_world();
        const ChosenArea chosen = request.choose(world);
        const TileScenes scenes = chosen.area ? write_tiles(chosen) : TileScenes{};
        print_model_problems(world);
        if (scenes.files.empty()) return sources.no_answer(request.why_empty());
        std::ranges::for_each(scenes.damaged, print_damage);
        note_needed_files(scenes);
        report(scenes);
        return Exit::done;
    }

    [[nodiscard]] TileScenes write_tiles(const ChosenArea& chosen) const {
        const auto checked_path = [&](const std::string& name) {
            return output_or(std::nullopt, (std::filesystem::path(*folder) / name).string());
        };
        // Every path is checked before the first file is written.
        const std::vector<std::string> names = tile_scene_names(chosen.map, *chosen.area);
        if (names.empty()) return {};
        std::ranges::for_each(names, checked_path);

        // A tile has all of its markers, even where a zone covers only a part of the tile.
        const std::vector<MapMarker> markers = request.markers(
            request.read_tables(sources), chosen.map, whole_map_area(chosen.map).value_or(*chosen.area));
        ProgressBar bar("exporting");
        return export_tile_scenes(
            chosen.map, *chosen.area, {SceneFormat::glb, markers, bar.callback(), collision()},
            [&](const std::string& name, ByteSpan bytes) { write_output(checked_path(name), bytes); });
    }

    void report(const TileScenes& scenes) const {
        if (sources.json()) return sources.print_result(tile_scenes_json(*folder, scenes, data_warnings()));
        const auto total = [&](std::size_t TileScene::* count) {
            std::size_t sum = 0;
            for (const TileScene& file : scenes.files) sum += file.*count;
            return with_commas(sum);
        };
        print_heading(fmt::format("Wrote {}{}", *folder, sources.mark()));
        print_field("files", with_commas(scenes.files.size()));
        print_field("size", total(&TileScene::bytes) + " bytes");
        print_field("models", total(&TileScene::placements) + " placed");
        print_field("markers", total(&TileScene::markers));
    }
};

}  // namespace

void add_export(Command& root) {
    root.add<ExportCommand>("export", "Write terrain, models and spawn markers as glTF, in Godot space");
}

}  // namespace plumb::cli
