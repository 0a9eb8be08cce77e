#include <cmath>
#include <numbers>
#include <set>

#include <fmt/format.h>

#include "commands.h"
#include "input.h"
#include "output.h"
#include "plumb/base/text.h"
#include "plumb/notation/conversion.h"
#include "plumb/notation/position_text.h"
#include "plumb/report/json.h"

namespace plumb::cli {
namespace {

constexpr std::string_view tile_local_name = "tile-local";

bool is_tile_local(std::string_view space) { return name_key(space) == name_key(tile_local_name); }

/// Canonical and server positions have the same numbers.
bool same_numbers(Space a, Space b) {
    const auto plain = [](Space space) { return space == Space::server ? Space::canonical : space; };
    return plain(a) == plain(b);
}

PastedPosition read_whole_position(const std::string& text, std::optional<Space> from, int contract) {
    const Pasted pasted = parse_position(text, from.value_or(Space::godot), contract);
    const auto* found = std::get_if<PastedPosition>(&pasted);
    if (found == nullptr) throw Error("a zone percent needs the game's data", "Give it to `plumb where`.");
    if (!found->has_height)
        throw Error(fmt::format("{} has two numbers", in_quotes(text)), "Give all three.");

    const Space space = space_of(found->position);
    if (from && !same_numbers(space, *from)) {
        throw Error(fmt::format("the position is in {} space, and --from says {}", name(space), name(*from)),
                    "Leave --from out, or give the numbers alone.");
    }
    // Text that names its space reads the same whatever is assumed.
    if (!from && space_of(std::get<PastedPosition>(parse_position(text, Space::server)).position) != space) {
        throw Error(fmt::format("{} does not say which space it is in", in_quotes(text)),
                    "Give --from SPACE.");
    }
    return *found;
}

/// Converts and prints one position after another, and warns of what cannot be carried over.
struct PositionConverter {
    std::optional<Space> source;
    std::optional<Space> target;  ///< None for tile-local.
    int contract;
    bool json;
    std::set<std::string_view> said_to_have_no_yaw{};

    /// `origin` starts each warning that is about this position alone.
    void convert(const std::string& text, const std::string& origin) {
        const PastedPosition pasted = read_whole_position(text, source, contract);
        const std::optional<AnyYaw> facing = carried_facing(pasted, origin);
        if (target) {
            const AnyPosition converted = to_space(to_canonical(pasted.position), *target, contract);
            json ? print_json(converted_json_with_facing(converted, facing))
                 : print_line(text_with_facing(converted, facing));
            return;
        }
        const PositionInTile found = position_in_tile(pasted.position);
        if (!found.tile.is_within_map_grid())
            print_warning(
                fmt::format("{}tile ({}, {}) is off the map", origin, found.tile.x(), found.tile.y()));
        json ? print_json(tile_local_json(found)) : print_line(tile_local_text(found));
    }

    std::optional<AnyYaw> carried_facing(const PastedPosition& pasted, const std::string& origin) {
        if (!pasted.facing) return std::nullopt;
        const CanonicalYaw yaw = to_canonical(*pasted.facing);
        const Space given = space_of(pasted.position);
        if (!yaw_in(given, yaw)) return no_yaw_in(name(given));
        if (!target) return no_yaw_in(tile_local_name);
        const std::optional<AnyYaw> carried = yaw_in(*target, yaw);
        if (!carried) return no_yaw_in(name(*target));
        // Databases round a full turn up, to as much as 6.3.
        if (std::abs(pasted.facing->radians()) > 2 * std::numbers::pi + 0.02) {
            print_warning(fmt::format("{}the facing {} is more than a full turn, and was read as radians",
                                      origin, pasted.facing->radians()));
        }
        return carried;
    }

    std::nullopt_t no_yaw_in(std::string_view space) {
        if (said_to_have_no_yaw.insert(space).second)
            print_warning(fmt::format("{} space has no yaw, so the facing is left out", space));
        return std::nullopt;
    }
};

struct ConvertCommand {
    std::vector<std::string> position;
    std::optional<std::string> from;
    std::string to;
    std::optional<std::string> contract;
    bool json = false;

    void declare(Command& command) {
        command.rest("POSITION", position,
                     "X Y Z [FACING], pasted text or JSON. With none, a line each from stdin");
        command.optional("--from SPACE", from, "The space of plain numbers");
        command.required("--to SPACE", to,
                         "canonical, server, placement, godot, unity, unreal or tile-local");
        command.optional("--contract N", contract,
                         "2 reads and writes placement as contract 2 had it. Default: 3");
        command.flag("--json", json, "Answer in JSON");
        command.examples({
            "plumb convert --from server --to godot -8949.95 -132.493 83.5312",
            "plumb convert --from placement --contract 2 --to server 26016.6 83.5 17199.2",
            "plumb convert --to unity --json '.go xyz -618.518 -4251.67 38.718 1'",
            "plumb convert --to godot '.go xyz 1676.71 1678.31 121.67 0 2.70526'",
            "plumb convert --from server --to tile-local -8949.95 -132.493 83.5312",
        });
    }

    [[nodiscard]] Exit run() const {
        if (from && is_tile_local(*from))
            throw Error("tile-local is only for --to", "Give the position in a space that spans the map.");
        PositionConverter converter{
            .source = from ? std::optional(parse_space(*from)) : std::nullopt,
            .target = is_tile_local(to) ? std::nullopt : std::optional(parse_space(to)),
            .contract = contract ? parse_contract(*contract) : contract_version,
            .json = json};
        return for_each_position(position, [&](const std::string& text, std::optional<std::size_t> line) {
            converter.convert(
                text, line ? fmt::format("{}{}: ", means_stdin(position) ? "stdin:" : "line ", *line) : "");
        });
    }
};

}  // namespace

void add_convert(Command& root) {
    root.add<ConvertCommand>("convert", "A position in another coordinate space");
}

}  // namespace plumb::cli
