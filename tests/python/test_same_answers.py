"""The same questions, asked through the command and through Python."""

import json
import os
import subprocess

import pytest

import plumb


@pytest.fixture
def command(demo, tmp_path):
    if not os.environ.get("PLUMB_PROGRAM"):
        pytest.skip("PLUMB_PROGRAM is not set")

    def ask(*words):
        sources = ["--client", demo, "--db", demo / "sql", "--json"]
        finished = subprocess.run([os.environ["PLUMB_PROGRAM"], *words, *sources], cwd=tmp_path, text=True,
                                  capture_output=True)
        assert finished.returncode in (0, 1), finished.stderr
        return json.loads(finished.stdout)

    return ask


@pytest.fixture(scope="module")
def db(demo):
    return plumb.open_db(demo / "sql")


def assert_same_landing(landing, answer):
    assert landing.position == plumb.position_from_json(json.dumps(answer["position"]))
    assert (landing.map.id, landing.source) == (answer["map"]["id"], answer["source"])
    assert (landing.on_floor, landing.ground.ground_z) == (answer["on_floor"], answer["ground_z"])


@pytest.mark.parametrize("text", [
    ".go xyz -9462 -8 67.5 0", "/way Elwynn Forest 48.1 43.7", ".go creature 3",
    "Map: 0\nX: -9464 Y: 24 Z: 50 Orientation: 0\ngrid[1,2]cell[3,4]\nTransport offset: 1.5, 2.5, 3.5, 0.5",
    "| map | x | y |\n|---|---|---|\n| 0 | -9464 | 24 |",
])
def test_where(command, world, db, text):
    found, answer = plumb.where(world, text, db=db), command("where", text)
    assert [found.point.x, found.point.y, found.z] == [answer["position"][axis] for axis in "xyz"]
    assert found.chunk == plumb.Chunk(plumb.Tile(**answer["tile"]), **answer["chunk"])
    assert (list(found.ground.floors), found.region.area.id) == (answer["floors"], answer["area"]["id"])
    assert len(found.nearest) == 3 and [vars(near) for near in found.nearest] == answer["nearest"]
    assert found.files == answer["files"]
    assert {project: list(numbers) for project, numbers in found.grid.items()} == answer["grid"]
    assert [{**vars(near), "key": near.key["guid"]} for near in found.spawns] == answer["spawns"]
    assert (found.under and vars(found.under)) == answer["under"]
    assert (found.transport_offset and vars(found.transport_offset)) == answer["transport_offset"]


def test_path(command, world, db):
    mesh = plumb.nav_mesh(plumb.map_with_objects(world, 0, db))
    ends = plumb.ServerPosition(-9464, 24, 62), plumb.ServerPosition(-9462, -8, 67.25)
    path = mesh.path(*ends, walker=plumb.Walker.creature())
    answer = command("path", "--objects", "--as", "creature", "--map", "0", "-9464 24 62", "-9462 -8 67.25")
    assert path.found and (path.length, path.polygons) == (answer["length"], answer["polygons"])
    assert [[p.x, p.y, p.z] for p in path.points] == [[p[axis] for axis in "xyz"] for p in answer["points"]]


def test_spawn_warp_and_graveyard(command, world, db):
    assert_same_landing(plumb.spawn(world, "undead", "mage", db=db), command("spawn", "undead", "mage"))
    assert_same_landing(plumb.warp(world, "stormwind", db=db), command("warp", "stormwind"))
    ghost = plumb.graveyard(world, plumb.ServerPosition(-8949.95, -132.493, 83.5), "alliance", db=db, map=0)
    answer = command("graveyard", "--team", "alliance", ".go xyz -8949.95 -132.493 83.5 0")
    assert_same_landing(ghost, answer)
    assert (ghost.id, ghost.name, ghost.fallback) == (answer["id"], answer["name"], answer["fallback"])


def test_triggers(command, world, db):
    [door] = plumb.triggers(world, "-9040 -40 80", db=db, map=0)
    [answer] = command("triggers", "--map", "0", "-9040 -40 80")
    assert (door.id, door.target.map) == (answer["id"], answer["target"]["map"]["id"]) == (78, 36)
    assert door.target.position == plumb.position_from_json(json.dumps(answer["target"]["position"]))


def test_an_audit_and_its_files(command, world, db, demo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # SARIF names files relative to the current folder.
    faults = demo / "faults.sql"
    filters = ["audit", "--only", faults, "--table", "creature", "--errors-only", "--list-unchecked"]
    answer = command(*filters, "--sarif", "sarif", "--html", "html", "--fix-sql", "fix_sql",
                     "--write-baseline", "baseline")
    result = plumb.audit(world, db, only=[faults], tables=["creature"], errors_only=True)
    assert result.findings and {**json.loads(result.to_json()), "synthetic": False} == answer
    for form in ("sarif", "html", "fix_sql", "baseline"):
        assert getattr(result, "to_" + form)() == (tmp_path / form).read_bytes().decode(), form

    again = plumb.audit(world, db, only=[faults], tables=["creature"], errors_only=True, baseline="baseline")
    assert again.accepted == len(result.findings) == command(*filters, "--baseline", "baseline")["accepted"]
    assert not again.findings
