import ast
import copy
import dataclasses
import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

import plumb


@pytest.fixture
def python(tmp_path):
    def run(*words):
        environment = {**os.environ, "PYTHONPATH": str(Path(plumb.__file__).parents[1])}
        finished = subprocess.run([sys.executable, "-B", *words], cwd=tmp_path, env=environment, text=True,
                                  capture_output=True)
        assert finished.returncode == 0, finished.stdout + finished.stderr
        return finished.stdout

    return run


def test_the_example_runs(python, source):
    lines = python(source / "examples/python/survey.py").splitlines()
    assert lines[:2] == ["An Orc warrior starts in Kalimdor", "In Godot: 21318.34 38.72 17685.18"]
    assert lines[2].endswith("averages 38.72")
    assert lines[3].startswith("creature {'guid': 200}: 6.03 yards under")


def test_the_code_in_the_manual_runs_and_has_the_right_types(python, source, tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (source / "docs/python.md").read_text(), re.DOTALL)
    assert len(blocks) > 2
    # mypy --strict reports an ignore that is not needed, so each of these must be an error.
    mistakes = """
def mistakes(godot: plumb.GodotPosition, azeroth: plumb.WorldMap) -> None:
    server: plumb.ServerPosition = godot  # type: ignore[assignment]
    server = godot.to(plumb.UnityPosition)  # type: ignore[assignment]
    azeroth.ground_at((1, 2, 3))  # type: ignore[arg-type]
    azeroth.floors_under(np.zeros((1, 3)))  # type: ignore[arg-type]
    azeroth.ground_at(server).ground_z + 1  # type: ignore[operator]
"""
    (tmp_path / "manual.py").write_text("\n".join(blocks) + mistakes)
    python("manual.py")
    python("-m", "mypy", "--strict", "manual.py")


def test_the_stubs_name_what_the_module_has_and_its_arguments():
    def stubbed(body, owner):
        for node in body:
            if isinstance(node, ast.ClassDef):
                members = {name for name in vars(getattr(owner, node.name)) if not name.startswith("_")}
                assert members == {member.name for member in node.body} - {"__init__"}
                yield from stubbed(node.body, getattr(owner, node.name))
            elif isinstance(node, ast.FunctionDef) and not node.decorator_list:
                yield node, getattr(owner, node.name)

    stubs = ast.parse(Path(plumb.__file__).with_name("_core.pyi").read_text()).body
    names = {node.name for node in stubs if isinstance(node, (ast.ClassDef, ast.FunctionDef))}
    assert names == {name for name in vars(plumb._core) if not name.startswith("_")}
    for node, function in stubbed(stubs, plumb._core):
        real = re.findall(r"[(\s](\w+): ", function.__doc__.splitlines()[0])
        if "arg0" not in real:
            assert real == [a.arg for a in node.args.posonlyargs + node.args.args + node.args.kwonlyargs]


def test_what_lives_in_one_process_is_refused_by_pickle_and_is_its_own_copy(world):
    db = plumb.open_db()
    for handle in (world, world.map(0), db, plumb.audit(world, db)):
        assert copy.copy(handle) is handle and copy.deepcopy(handle) is handle
        for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
            with pytest.raises(TypeError, match="cannot be pickled: get one from"):
                pickle.dumps(handle, protocol)
    assert dataclasses.asdict(plumb.spawn(world, "orc", "warrior"))["map"].name == "Kalimdor"


def test_no_object_can_be_made_with_nothing_in_it():
    for kind in (plumb.WorldMap, plumb.WorldDb, plumb.AuditResult):
        with pytest.raises(TypeError, match="cannot be made directly"):
            kind.__new__(kind)
    assert plumb.World.__new__(plumb.World).map(7).id == 7


def test_a_program_ends_cleanly_while_a_daemon_thread_is_in_a_query(python):
    assert python("-c", """
import sys, threading, time, plumb
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)  # Offers the GIL during the shutdown.
sys.modules["slow"] = Slow()
sys.setswitchinterval(100)  # So the thread gives way only in a query.
nowhere, point = plumb.World().map(0), plumb.CanonicalPoint(0, 0)
def ask():
    while True:
        nowhere.ground_at(point)
threading.Thread(target=ask, daemon=True).start()
print("done")
""") == "done\n"
