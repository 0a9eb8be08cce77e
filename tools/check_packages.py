#!/usr/bin/env python3
"""Checks that packages.txt's build group brings every header, library and program that a build used."""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

WEAK_RELATIONS = ("recommends", "suggests", "conflicts", "breaks", "replaces", "enhances")
SYSTEM_PATH = re.compile(r"(?<![\w./])/(?:usr|lib|bin)/[^\s'\"]+")


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def brought_by(packages: list[str]) -> set[str]:
    """These and Debian's essential packages, with all that they depend on."""
    installed = output_of("dpkg-query", "-W", "-f", "${Package} ${Essential}\n")
    essential = re.findall(r"^(\S+) yes$", installed, re.MULTILINE)
    options = ["--recurse", "--installed", *(f"--no-{relation}" for relation in WEAK_RELATIONS)]
    tree = output_of("apt-cache", "depends", *options, *packages, *essential)
    return set(re.findall(r"^[^\s:]+", tree, re.MULTILINE))


def files_used(build: Path) -> set[str]:
    """What the compiler included, and the files that ninja's commands and CMake's own inputs name."""
    ninja = ("ninja", "-C", str(build), "-t")
    logs = "".join(output_of(*ninja, *tool.split()) for tool in ("deps", "commands", "query build.ninja"))
    paths = {Path(path).resolve() for path in set(SYSTEM_PATH.findall(logs))}
    ours = (build.resolve(), Path(__file__).resolve().parents[1])
    return {str(path) for path in paths if path.is_file() and not any(map(path.is_relative_to, ours))}


def owners(files: set[str]) -> Iterator[tuple[str, str]]:
    """Each file and its package. dpkg may know /usr/lib/x as /lib/x."""
    unowned = set(files)
    for listing in Path("/var/lib/dpkg/info").glob("*.list"):
        for line in os.fsdecode(listing.read_bytes()).splitlines():
            for file in files.intersection((line, "/usr" + line)):
                unowned.discard(file)
                yield file, listing.stem.split(":")[0]
    yield from ((file, "no package") for file in unowned)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", type=Path, help="tools/packages.txt")
    parser.add_argument("build", type=Path, help="a folder that ninja has built")
    arguments = parser.parse_args()
    brought = brought_by(re.findall(r"^build (\S+)", arguments.packages.read_text(), re.MULTILINE))
    used = {package: file for file, package in sorted(owners(files_used(arguments.build)))}
    lacking = sorted(used.keys() - brought)
    for package in lacking:
        print(f"{arguments.packages}: nothing in the build group brings {used[package]}, from {package}")
    print(f"the build used files of {len(used)} packages; {len(lacking)} of them are not brought")
    return 1 if lacking else 0


if __name__ == "__main__":
    sys.exit(main())
