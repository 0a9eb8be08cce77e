"""Spawns a character, surveys the ground around it, and audits a server's tables, in the demo world."""

import tempfile
from pathlib import Path

import numpy as np

import plumb


def survey(folder: Path) -> None:
    world = plumb.open_client(folder)
    db = plumb.open_db(folder / "sql", folder / "faults.sql")

    start = plumb.spawn(world, "orc", "warrior", db=db)
    assert start is not None
    marker = start.position.to(plumb.GodotPosition)
    print(f"An Orc warrior starts in {start.map.name}")
    print(f"In Godot: {marker.x:.2f} {marker.y:.2f} {marker.z:.2f}")

    centre = start.position.to_point()
    x, y = np.meshgrid(centre.x + np.linspace(-20, 20, 100), centre.y + np.linspace(-20, 20, 100))
    heights = start.map.terrain_heights(plumb.CanonicalPoints(np.column_stack([x.ravel(), y.ravel()])))
    print(f"The terrain at {heights.z.size} points around it averages {np.nanmean(heights.z):.2f}")

    for finding in plumb.audit(world, db, rules=["under-ground"]).findings:
        print(f"{finding.table} {finding.key}: {finding.message}")


with tempfile.TemporaryDirectory() as demo:
    plumb.write_demo(demo)
    survey(Path(demo))
