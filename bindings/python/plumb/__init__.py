"""Plumbline puts things in the right place in a game world.

    world = plumb.open_client("World of Warcraft")
    start = plumb.spawn(world, "orc", "warrior")
    marker = start.position.to(plumb.GodotPosition)
"""

from ._arrays import CanonicalPoints, Positions
from ._core import (
    AuditResult, NavMesh, World, WorldDb, WorldMap, __version__, audit, graveyard, map_with_objects, nav_mesh,
    open_client, open_db, open_server_data, position_from_json, spawn, triggers, warp, where, write_demo,
)
from ._paths import MeshGap, Path, Reach, Route, Walkable, Walker
from ._positions import (
    CanonicalPoint, CanonicalPosition, CanonicalYaw, Chunk, GodotPosition, GodotYaw, PlacementPosition,
    PlacementV2Position, Position, ServerPosition, ServerYaw, Tile, TileLocalPosition, UnityPosition,
    UnrealPosition, VmapPosition, Yaw, tiles_around,
)
from ._results import (
    Area, DataWarning, DbWarning, Error, Finding, FloorAbove, Graveyard, Ground, Heights, Landing, Liquid,
    Location, NearbyPlace, NearbySpawn, NoGround, Region, RuleNotRun, Sight, Sights, Spawn, TransportOffset,
    Trigger, Unchecked, Warp, Whereabouts, ZonePercent,
)

__all__ = [
    "Area", "AuditResult", "CanonicalPoint", "CanonicalPoints", "CanonicalPosition", "CanonicalYaw", "Chunk",
    "DataWarning", "DbWarning", "Error", "Finding", "FloorAbove", "GodotPosition", "GodotYaw", "Graveyard",
    "Ground", "Heights", "Landing", "Liquid", "Location", "MeshGap", "NavMesh", "NearbyPlace", "NearbySpawn",
    "NoGround", "Path", "PlacementPosition", "PlacementV2Position", "Position", "Positions", "Reach",
    "Region", "Route", "RuleNotRun", "ServerPosition", "ServerYaw", "Sight", "Sights", "Spawn", "Tile",
    "TileLocalPosition", "TransportOffset", "Trigger", "Unchecked", "UnityPosition", "UnrealPosition",
    "VmapPosition", "Walkable", "Walker", "Warp", "Whereabouts", "World", "WorldDb", "WorldMap", "Yaw",
    "ZonePercent", "__version__", "audit", "graveyard", "map_with_objects", "nav_mesh", "open_client",
    "open_db", "open_server_data", "position_from_json", "spawn", "tiles_around", "triggers", "warp", "where",
    "write_demo",
]

# Pickles and tracebacks then name the package, and not its private modules.
for _name in __all__:
    if isinstance(_public := globals()[_name], type):
        _public.__module__ = __name__
