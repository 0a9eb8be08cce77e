/// Plumbline for C99, and for any language that can call C. docs/c.md is the guide.
///
///     cc game.c $(pkg-config --cflags --libs plumb)
///
/// Failure. A function that can fail returns a `PlumbStatus`, and gives its answer through its last
/// parameters. After a failure `plumb_last_error()` has the message, a pointer that was asked for is NULL,
/// and any other answer is unchanged. No pointer argument may be NULL, unless the function says otherwise.
///
/// Ownership. What you receive through a `T**` is yours: release it with the `_free` function of its type,
/// which accepts NULL. What you receive through a `const T**`, or find inside an answer, is borrowed, and
/// lasts as long as the object that it came from. A `PlumbMap` always belongs to its world. The library keeps
/// no pointer that you pass in. Text is UTF-8, and ends with a NUL.
///
/// Threads. Any number of threads may use an object at once, until one of them frees the object.
///
/// Later versions. Functions, constants and the structs that are passed by value never change. The structs
/// that the library allocates may gain members at the end, and an enumeration may gain values.

#ifndef PLUMB_H
#define PLUMB_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this header is C.

// ---- Statuses and text ------------------------------------------------------------------------------------

typedef int32_t PlumbStatus;
enum {
    PLUMB_OK = 0,
    PLUMB_NOT_FOUND = 1,       ///< There is no such map, spawn or named place.
    PLUMB_AMBIGUOUS = 2,       ///< Several places match a name. The message lists the places.
    PLUMB_BAD_ARGUMENT = 3,    ///< A null pointer, a NaN, an unknown constant, or an index out of range.
    PLUMB_BAD_INPUT = 4,       ///< A file is missing or damaged, or a name or a table cannot be used.
    PLUMB_OUT_OF_MEMORY = 5,   ///< An allocation failed.
    PLUMB_INTERNAL_ERROR = 6,  ///< A fault in the library, or in the system under it.
};

/// 1 for true, 0 for false.
typedef int32_t PlumbBool;

/// The message of this thread's latest failure: what is wrong, and often a second line on what to do. Empty
/// before the first failure. The text lasts until this thread's next failure.
const char* plumb_last_error(void);

/// The library's version, such as "0.1.0".
const char* plumb_version(void);

/// The version of the coordinate contract, which a stored position should record.
int32_t plumb_contract_version(void);

/// A list of sentences or names.
typedef struct PlumbTexts {
    const char* const* items;
    uint32_t count;
} PlumbTexts;

void plumb_texts_free(PlumbTexts* texts);

// ---- Positions --------------------------------------------------------------------------------------------
// Each space converts to and from canonical space. A conversion cannot fail: NaN and infinity pass through.

/// The coordinates that the game shows: x is north, y west and z up, in yards from the map's centre.
typedef struct PlumbCanonicalPosition {
    double x, y, z;
} PlumbCanonicalPosition;

/// A canonical position without its height: a vertical line through the world.
typedef struct PlumbCanonicalPoint {
    double x, y;
} PlumbCanonicalPoint;

/// A position in a server's database row or packet. The numbers equal the canonical numbers.
typedef struct PlumbServerPosition {
    double x, y, z;
} PlumbServerPosition;

/// The three floats of an MDDF or MODF record: x is east, y up and z south, in yards from the map's
/// north-west corner.
typedef struct PlumbPlacementPosition {
    double x, y, z;
} PlumbPlacementPosition;

/// A placement that was stored under version 2 of the contract: x is south, y up and z east.
typedef struct PlumbPlacementV2Position {
    double x, y, z;
} PlumbPlacementV2Position;

/// A position in a server's `vmaps/`: x is south, y east and z up, in yards from the map's north-west corner.
typedef struct PlumbVmapPosition {
    double x, y, z;
} PlumbVmapPosition;

/// Godot's axes: x is east, y up and z south, in yards from the map's north-west corner.
typedef struct PlumbGodotPosition {
    double x, y, z;
} PlumbGodotPosition;

/// Unity's axes: x is east, y up and z north, in yards from the map's centre.
typedef struct PlumbUnityPosition {
    double x, y, z;
} PlumbUnityPosition;

/// Unreal's axes: x is north, y east and z up, in centimetres from the map's centre.
typedef struct PlumbUnrealPosition {
    double x, y, z;
} PlumbUnrealPosition;

PlumbServerPosition plumb_canonical_to_server(PlumbCanonicalPosition position);
PlumbCanonicalPosition plumb_server_to_canonical(PlumbServerPosition position);
PlumbPlacementPosition plumb_canonical_to_placement(PlumbCanonicalPosition position);
PlumbCanonicalPosition plumb_placement_to_canonical(PlumbPlacementPosition position);
PlumbPlacementV2Position plumb_canonical_to_placement_v2(PlumbCanonicalPosition position);
PlumbCanonicalPosition plumb_placement_v2_to_canonical(PlumbPlacementV2Position position);
PlumbVmapPosition plumb_canonical_to_vmap(PlumbCanonicalPosition position);
PlumbCanonicalPosition plumb_vmap_to_canonical(PlumbVmapPosition position);
PlumbGodotPosition plumb_canonical_to_godot(PlumbCanonicalPosition position);
PlumbCanonicalPosition plumb_godot_to_canonical(PlumbGodotPosition position);
PlumbUnityPosition plumb_canonical_to_unity(PlumbCanonicalPosition position);
PlumbCanonicalPosition plumb_unity_to_canonical(PlumbUnityPosition position);
PlumbUnrealPosition plumb_canonical_to_unreal(PlumbCanonicalPosition position);
PlumbCanonicalPosition plumb_unreal_to_canonical(PlumbUnrealPosition position);

PlumbCanonicalPoint plumb_canonical_to_point(PlumbCanonicalPosition position);

// ---- Yaws -------------------------------------------------------------------------------------------------
// A yaw of 0 faces north, and pi/2 faces west. A conversion gives an angle in [-pi, pi).

typedef struct PlumbCanonicalYaw {
    double radians;
} PlumbCanonicalYaw;

typedef struct PlumbServerYaw {
    double radians;
} PlumbServerYaw;

/// A rotation about Godot's Y axis, from Godot's forward direction -Z.
typedef struct PlumbGodotYaw {
    double radians;
} PlumbGodotYaw;

PlumbServerYaw plumb_canonical_to_server_yaw(PlumbCanonicalYaw yaw);
PlumbCanonicalYaw plumb_server_to_canonical_yaw(PlumbServerYaw yaw);
PlumbGodotYaw plumb_canonical_to_godot_yaw(PlumbCanonicalYaw yaw);
PlumbCanonicalYaw plumb_godot_to_canonical_yaw(PlumbGodotYaw yaw);

// ---- Tiles and chunks -------------------------------------------------------------------------------------
// Indices are never clamped. A position off the map, NaN or infinity gives a tile that is off the grid.

/// `Azeroth_32_48.adt` is the tile {32, 48}. x grows east and y south, each from 0 to 63 on the map.
typedef struct PlumbTile {
    int32_t x, y;
} PlumbTile;

/// One MCNK record of a tile. x grows east and y south, each from 0 to 15.
typedef struct PlumbChunk {
    PlumbTile tile;
    int32_t x, y;
} PlumbChunk;

/// Yards east and south of a tile's north-west corner, and the world's height.
typedef struct PlumbTileLocalPosition {
    double east, height, south;
} PlumbTileLocalPosition;

PlumbTile plumb_canonical_to_tile(PlumbCanonicalPosition position);
PlumbTile plumb_godot_to_tile(PlumbGodotPosition position);
PlumbTileLocalPosition plumb_canonical_to_tile_local(PlumbCanonicalPosition position);
PlumbTileLocalPosition plumb_godot_to_tile_local(PlumbGodotPosition position);
PlumbCanonicalPosition plumb_tile_local_to_canonical(PlumbTile tile, PlumbTileLocalPosition local);
PlumbGodotPosition plumb_tile_local_to_godot(PlumbTile tile, PlumbTileLocalPosition local);
PlumbChunk plumb_canonical_to_chunk(PlumbCanonicalPosition position);
PlumbChunk plumb_tile_local_to_chunk(PlumbTile tile, PlumbTileLocalPosition local);

/// The position that the chunk's MCNK header stores. The corner of the chunk {0, 0} is its tile's corner.
PlumbCanonicalPoint plumb_chunk_north_west_corner(PlumbChunk chunk);

PlumbBool plumb_tile_is_within_map_grid(PlumbTile tile);
PlumbBool plumb_chunk_is_within_map_grid(PlumbChunk chunk);

/// The tiles of the grid that come within `radius` yards of `point`, nearest first. `count` receives how many
/// there are, which is at most 4,096 and may be more than `capacity`. `tiles` receives as many of the nearest
/// as fit, and may be NULL if `capacity` is 0.
PlumbStatus plumb_tiles_around(PlumbCanonicalPoint point, double radius, PlumbTile* tiles, uint32_t capacity,
                               uint32_t* count);

// ---- Worlds and maps --------------------------------------------------------------------------------------

/// All the maps of one game client or server. Tiles load on demand, into a cache of 512 MiB.
typedef struct PlumbWorld PlumbWorld;
typedef struct PlumbMap PlumbMap;

/// Opens a game client. Each path is a game folder, its `Data` folder, one MPQ, or a folder of extracted
/// files. A file under a later path overrides the same file under an earlier path.
PlumbStatus plumb_world_open_client(const char* const* paths, uint32_t count, PlumbWorld** world);

/// Opens a server's data folder, which holds `dbc/` and `maps/`, and may hold `vmaps/`.
PlumbStatus plumb_world_open_server_data(const char* folder, PlumbWorld** world);

void plumb_world_free(PlumbWorld* world);

/// What was found missing or damaged in the game's files since the last call. Each warning is given once.
PlumbStatus plumb_world_take_warnings(const PlumbWorld* world, PlumbTexts** warnings);

/// Finds a map by its directory ("Azeroth"), its name ("Eastern Kingdoms"), its id ("0") or its WDT's path.
PlumbStatus plumb_world_map(const PlumbWorld* world, const char* name, const PlumbMap** map);
PlumbStatus plumb_world_map_by_id(const PlumbWorld* world, uint32_t id, const PlumbMap** map);

/// Fails for a map that was found by a directory that Map.dbc does not list.
PlumbStatus plumb_map_id(const PlumbMap* map, uint32_t* id);

/// The folder of the map's files in a client, such as "Azeroth". Empty for an id that Map.dbc does not list.
PlumbStatus plumb_map_directory(const PlumbMap* map, const char** directory);

/// The graveyards and other rows of WorldSafeLocs.dbc that are on a map. `index` counts from 0.
PlumbStatus plumb_map_safe_location_count(const PlumbMap* map, uint32_t* count);
PlumbStatus plumb_map_safe_location_position(const PlumbMap* map, uint32_t index,
                                             PlumbCanonicalPosition* position);
PlumbStatus plumb_map_safe_location_name(const PlumbMap* map, uint32_t index, const char** name);

// ---- Ground and sight -------------------------------------------------------------------------------------

/// Why there is no floor to stand on. "No ground" is an answer, so the call's status is `PLUMB_OK`.
typedef int32_t PlumbNoGround;
enum {
    PLUMB_GROUND_FOUND = 0,
    PLUMB_NO_GROUND_OFF_GRID = 1,        ///< Outside the map's 64 by 64 tiles.
    PLUMB_NO_GROUND_NO_TILE = 2,         ///< The map has no terrain here, or the tile's file is absent.
    PLUMB_NO_GROUND_HOLE = 3,            ///< The terrain is cut away, as at the mouth of a cave.
    PLUMB_NO_GROUND_NOTHING_BELOW = 4,   ///< Every floor is above the position.
    PLUMB_NO_GROUND_SEVERAL_FLOORS = 5,  ///< A point has no height with which to choose among the floors.
};

typedef int32_t PlumbLiquid;
enum {
    PLUMB_LIQUID_NONE = 0,
    PLUMB_LIQUID_WATER = 1,
    PLUMB_LIQUID_OCEAN = 2,
    PLUMB_LIQUID_MAGMA = 3,
    PLUMB_LIQUID_SLIME = 4,
};

/// What lies on the vertical line through a place. Heights are canonical Z, and NaN where there is none.
typedef struct PlumbGround {
    double ground_z;             ///< The nearest floor, leaving out floors more than 2 yards overhead.
    PlumbNoGround no_ground;     ///< Why `ground_z` is NaN, or else `PLUMB_GROUND_FOUND`.
    PlumbBool incomplete;        ///< The answer may be wrong, because the game data lacks something here.
    const char* why_incomplete;  ///< Such as "missing Stormwind.wmo". Empty unless `incomplete` is set.
    double terrain_z;            ///< The terrain alone, without buildings and doodads.
    const double* floors;        ///< Every surface that faces up, terrain included, highest first.
    uint32_t floor_count;
    PlumbLiquid liquid;  ///< The liquid that the position is in, else the first liquid below the position.
    double liquid_z;     ///< The surface of `liquid`.
} PlumbGround;

PlumbStatus plumb_ground_at(const PlumbMap* map, PlumbCanonicalPosition position, PlumbGround** ground);

/// For a place whose height is unknown. `ground_z` is the only floor, and `liquid` is the highest liquid.
PlumbStatus plumb_ground_at_point(const PlumbMap* map, PlumbCanonicalPoint point, PlumbGround** ground);

void plumb_ground_free(PlumbGround* ground);

/// What a straight line between two positions meets.
typedef struct PlumbSight {
    PlumbBool clear;
    PlumbBool incomplete;        ///< The answer may be wrong: the line passes a missing model or tile.
    PlumbCanonicalPosition hit;  ///< Where the line first meets terrain or a model. NaN if `clear` is set.
} PlumbSight;

/// Nothing within 0.05 yard of either end blocks, so an end may rest on a surface.
PlumbStatus plumb_line_of_sight(const PlumbMap* map, PlumbCanonicalPosition from, PlumbCanonicalPosition to,
                                PlumbSight** sight);

void plumb_sight_free(PlumbSight* sight);

// ---- Paths ------------------------------------------------------------------------------------------------

/// Where one can walk on a map. The mesh is read or built on demand, in the world's cache.
typedef struct PlumbNavMesh PlumbNavMesh;

typedef int32_t PlumbMeshSource;
enum {
    PLUMB_MESH_DEFAULT =
        0,                  ///< The server's mesh if the game data has that mesh, and otherwise a built mesh.
    PLUMB_MESH_SERVER = 1,  ///< The files in a server's `mmaps/`.
    PLUMB_MESH_BUILT = 2,   ///< Built from the map's terrain and models, only where a query goes.
};

/// Free the mesh before its map's world. Asking for a server's mesh that the data lacks is `PLUMB_NOT_FOUND`.
PlumbStatus plumb_nav_mesh_open(const PlumbMap* map, PlumbMeshSource source, PlumbNavMesh** mesh);

void plumb_nav_mesh_free(PlumbNavMesh* mesh);

/// `PLUMB_MESH_SERVER` or `PLUMB_MESH_BUILT`.
PlumbStatus plumb_nav_mesh_source(const PlumbNavMesh* mesh, PlumbMeshSource* source);

/// The body and the abilities of whatever walks, in yards. A server's mesh was generated for one body, so on
/// that mesh `radius`, `height` and `step` have no effect. A value out of range is `PLUMB_BAD_INPUT`.
typedef struct PlumbWalker {
    double radius;       ///< How far the body's middle stays from a wall. From 0 to 4.
    double height;       ///< The lowest ceiling that the body passes under. From 0.5 to 20.
    double step;         ///< The highest stair that the body climbs. From 0.3 to `height`.
    double slope;        ///< The steepest ground that the body walks up, in degrees. From 1 to 85.
    PlumbBool swims;     ///< Crosses deep water.
    PlumbBool may_drop;  ///< Steps off a ledge, with no way back.
} PlumbWalker;

PlumbWalker plumb_player_walker(void);
PlumbWalker plumb_creature_walker(void);

/// Who walks, and the limits of a search. Start from `plumb_default_search`.
typedef struct PlumbSearch {
    PlumbWalker walker;
    double end_reach;   ///< How far an end may be from the mesh, in yards, up to 100.
    double max_length;  ///< The search is cut off if every path would be longer than this. May be infinite.
    double max_tiles;   ///< The search is cut off after this much ground. 0 stands for the mesh's default.
} PlumbSearch;

/// A player, ends within 5 yards of the mesh, any length, and 128 tiles of a built mesh or all of a server's.
PlumbSearch plumb_default_search(void);

/// How a search ended. Each outcome is an answer, so the call's status is `PLUMB_OK`.
typedef int32_t PlumbPathOutcome;
enum {
    PLUMB_PATH_FOUND = 0,
    PLUMB_PATH_NONE = 1,            ///< The search tried every way.
    PLUMB_PATH_CUT_OFF = 2,         ///< The search met a limit. There may be a path.
    PLUMB_PATH_START_OFF_MESH = 3,  ///< The start is off the map, or has no mesh within `end_reach`.
    PLUMB_PATH_END_OFF_MESH = 4,    ///< The same, for the end.
};

/// Whether one place can be reached from another.
typedef struct PlumbReach {
    PlumbPathOutcome outcome;
    PlumbBool incomplete;        ///< The answer may be wrong: a model or a file is missing or damaged.
    const char* reason;          ///< Why nothing was found. Empty if a path was found.
    const PlumbTexts* problems;  ///< The files at fault. `plumb_world_take_warnings` names the models.
} PlumbReach;

/// Faster than `plumb_find_path`, because the points are not worked out.
PlumbStatus plumb_reach(const PlumbNavMesh* mesh, PlumbCanonicalPosition from, PlumbCanonicalPosition to,
                        PlumbSearch search, PlumbReach** reach);

void plumb_reach_free(PlumbReach* reach);

typedef struct PlumbPath {
    PlumbPathOutcome outcome;  ///< The first four members mean what those of `PlumbReach` do.
    PlumbBool incomplete;
    const char* reason;
    const PlumbTexts* problems;
    const PlumbCanonicalPosition* points;  ///< Each is on a floor, or on the surface of a liquid.
    const uint32_t* jumps;  ///< The indices of the points from which the walker drops or jumps to the next.
    uint32_t point_count;   ///< 0 unless a path was found.
    uint32_t jump_count;
    double length;                   ///< Along `points`, in yards.
    PlumbCanonicalPosition nearest;  ///< With no path, the closest that the search came to the end. Else NaN.
    uint32_t polygons;               ///< How many of the mesh's polygons the path crosses.
} PlumbPath;

/// A short way from one position to another; not always the shortest.
PlumbStatus plumb_find_path(const PlumbNavMesh* mesh, PlumbCanonicalPosition from, PlumbCanonicalPosition to,
                            PlumbSearch search, PlumbPath** path);

void plumb_path_free(PlumbPath* path);

typedef int32_t PlumbSurface;
enum {
    PLUMB_SURFACE_NONE = 0,
    PLUMB_SURFACE_GROUND = 1,
    PLUMB_SURFACE_STEEP = 2,  ///< Steeper than a player climbs.
    PLUMB_SURFACE_WATER = 3,  ///< Too deep to wade.
    PLUMB_SURFACE_MAGMA = 4,  ///< Magma or slime.
};

/// A place on the mesh, or none.
typedef struct PlumbWalkable {
    PlumbSurface surface;  ///< `PLUMB_SURFACE_NONE` if there is no such place, and `position` is then NaN.
    PlumbBool incomplete;
    PlumbCanonicalPosition position;
    const PlumbTexts* problems;
} PlumbWalkable;

/// The walkable position nearest to `position`, no more than `within` yards away, which is at most 100.
PlumbStatus plumb_nearest_walkable(const PlumbNavMesh* mesh, PlumbCanonicalPosition position, double within,
                                   PlumbWalker walker, PlumbWalkable** walkable);

/// A random position that can be reached from `centre`, within `radius` yards as seen from above. The same
/// seed gives the same position.
PlumbStatus plumb_random_walkable(const PlumbNavMesh* mesh, PlumbCanonicalPosition centre, double radius,
                                  uint64_t seed, PlumbWalker walker, PlumbWalkable** walkable);

void plumb_walkable_free(PlumbWalkable* walkable);

// ---- A server's tables, spawn and warp --------------------------------------------------------------------

typedef struct PlumbTables PlumbTables;

/// Applies each source in order: a `.sql`, `.sql.gz` or `.csv` file, a folder of such files, a server's
/// repository, or a `mysql://` URL. With a `count` of 0, `sources` may be NULL, and the tables hold the
/// built-in start positions.
PlumbStatus plumb_tables_open(const char* const* sources, uint32_t count, PlumbTables** tables);

void plumb_tables_free(PlumbTables* tables);

/// The statements and rows that could not be used, each with its file and line.
PlumbStatus plumb_tables_warnings(const PlumbTables* tables, const PlumbTexts** warnings);

/// Where a character ends up. The character stands on a floor that is within 2 yards of the stored height.
/// With no such floor, the stored height is kept.
typedef struct PlumbLanding {
    const PlumbMap* map;
    PlumbServerPosition position;
    PlumbServerYaw facing;
    double stored_z;            ///< The height that the table gave.
    const PlumbGround* ground;  ///< The ground at the stored position.

    /// For a spawn: "playercreateinfo", "fallback", "areatrigger" or "safeloc". For a warp: "game_tele",
    /// "safeloc" or "areatrigger".
    const char* source;
    const char* name;  ///< The full name of a warp's place. Empty for a spawn.

    /// What the player would not expect, such as another race's start, or a height that is on no floor.
    const PlumbTexts* warnings;
    PlumbBool on_floor;  ///< Whether the height of `position` is a floor's, and not just `stored_z`.
} PlumbLanding;

/// Where a new character starts. `race` and `character_class` are names in any letter case, such as "orc" and
/// "Death Knight", or ids such as "2".
PlumbStatus plumb_spawn(const PlumbWorld* world, const PlumbTables* tables, const char* race,
                        const char* character_class, PlumbLanding** landing);

/// Where a new character starts on a given map: at the character's own start, else at another start, else at
/// a dungeon's entrance, else at the first safe location. With none of these the status is `PLUMB_NOT_FOUND`.
PlumbStatus plumb_spawn_on_map(const PlumbMap* map, const PlumbTables* tables, const char* race,
                               const char* character_class, PlumbLanding** landing);

/// Where a teleport lands. `name` is the name of a teleport, a safe location or a trigger's target, or a part
/// of the name. Letter case, spaces and punctuation are ignored.
PlumbStatus plumb_warp(const PlumbWorld* world, const PlumbTables* tables, const char* name,
                       PlumbLanding** landing);

/// Like `plumb_warp`, but only the places on `map` count.
PlumbStatus plumb_warp_on_map(const PlumbWorld* world, const PlumbMap* map, const PlumbTables* tables,
                              const char* name, PlumbLanding** landing);

void plumb_landing_free(PlumbLanding* landing);

// ---- Hex directions ---------------------------------------------------------------------------------------

/// How one program stores its hexes, and numbers their six directions and six corners.
typedef struct PlumbHexConvention PlumbHexConvention;

/// A hex's column and row, as its convention stores them.
typedef struct PlumbHexCell {
    int32_t col, row;
} PlumbHexCell;

/// The numbers of the two corners at the ends of an edge, clockwise on the screen.
typedef struct PlumbHexEdge {
    int32_t first_corner, second_corner;
} PlumbHexEdge;

/// What "the same direction" means. If two conventions draw their grids alike, all four choices agree.
typedef int32_t PlumbHexMatch;
enum {
    PLUMB_HEX_MATCH_STEP = 0,    ///< Leads to the same neighbour. Use this if the programs share their cells.
    PLUMB_HEX_MATCH_SCREEN = 1,  ///< Points the same way on the screen. Fails between flat and pointy tops.
    PLUMB_HEX_MATCH_CW = 2,      ///< Like SCREEN, but turned 30 degrees clockwise if the tops differ.
    PLUMB_HEX_MATCH_CCW = 3,     ///< Like CW, but turned counter-clockwise.
};

/// Loads a preset by its name, such as "flat-ne-cw" or "godot-flat:even-q", or a convention file by its path.
PlumbStatus plumb_hex_convention_open(const char* preset_or_path, PlumbHexConvention** convention);

void plumb_hex_convention_free(PlumbHexConvention* convention);

/// The number that `to` gives to the direction that `from` numbers `direction`.
PlumbStatus plumb_hex_translate(const PlumbHexConvention* from, const PlumbHexConvention* to,
                                int32_t direction, PlumbHexMatch match, int32_t* translated);

/// The hex next to `cell` in a direction.
PlumbStatus plumb_hex_neighbor(const PlumbHexConvention* convention, PlumbHexCell cell, int32_t direction,
                               PlumbHexCell* neighbor);

/// The edge that a direction crosses.
PlumbStatus plumb_hex_edge(const PlumbHexConvention* convention, int32_t direction, PlumbHexEdge* edge);

/// Such as "NE".
PlumbStatus plumb_hex_direction_name(const PlumbHexConvention* convention, int32_t direction,
                                     const char** name);

// NOLINTEND(modernize-use-using, readability-identifier-naming)

#ifdef __cplusplus
}
#endif

#endif
