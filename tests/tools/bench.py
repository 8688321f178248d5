"""Times Undercroft through the command line and the library, on fresh random seeds. Run by scripts/bench."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

BUILD = Path(sys.argv[1])
WANTED = sys.argv[2] if len(sys.argv) > 2 else ""
PROGRAM = str(BUILD / "undercroft")
SIZES = (5, 30, 300)
SECONDS_A_JOB, LEAST_RUNS, MOST_RUNS = 0.5, 3, 15

# name, command, target in milliseconds, target in megabytes
TARGETS = [
    ("30 rooms, plain SVG and Markdown", "dungeon --rooms 30 --style plain -o o.svg -o o.md", 20, 20),
    ("30 rooms, hatched SVG and Markdown", "dungeon --rooms 30 -o o.svg -o o.md", 33, None),
    ("30 rooms, hatched PDF with its key", "dungeon --rooms 30 -o o.pdf", 100, 30),
    ("1,000 of the first, on all cores", "dungeon --rooms 30 --style plain --count 1000 -o o{seed}.svg -o o{seed}.md", 2000, None),
    ("1,500 rooms, plain SVG and Markdown", "dungeon --rooms 1500 --style plain --bare -o o.svg -o o.md", 220, 60),
    ("10,000 rooms, plain SVG", "dungeon --rooms 10000 --style plain --bare -o o.svg", 5000, 300),
    ("10,000 rooms, hatched SVG", "dungeon --rooms 10000 --bare -o o.svg", 5000, 300),
    ("10,000 rooms, hatched SVG sheets", "dungeon --rooms 10000 -o o.svg", 5000, 300),
    ("Plain PNG, 69 squares at 18 px", "dungeon --rooms 30 --grid 69x69 --style plain --bare --px-per-square 18 -o o.png", 34, None),
    ("Classic, 30 rooms, SVG and Markdown", "dungeon --layout classic --rooms 30 -o o.svg -o o.md", 36, None),
    ("World PNG, 2000 by 1500", "world --paper 10x7.5in --dpi 200 -o o.png", 750, None),
    ("36 by 48 inch PNG at 300 dpi", "dungeon --rooms 30 --paper 36x48in -o o.png", 3000, 64),
]


@dataclass
class Timing:
    milliseconds: float
    megabytes: float
    kilobytes: float


def undercroft(arguments):
    return subprocess.run([PROGRAM, *arguments.split()], check=True, capture_output=True, text=True).stdout


def names(kind):
    return [line.split("\t")[0] for line in undercroft(f"list {kind}").splitlines()]


def seeded(command):
    rolls = command.split()[0] in ("dungeon", "world", "stock")
    return [PROGRAM, *command.split(), "--quiet", *(["--seed", str(random.randrange(10**9))] if rolls else [])]


def take_outputs():
    files = list(Path().glob("o*"))
    size = sum(file.stat().st_size for file in files)
    for file in files:
        file.unlink()
    return size


def run(arguments):
    start = time.perf_counter()
    done = subprocess.run(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(arguments)} failed: {done.stderr}")
    return (time.perf_counter() - start) * 1000


def time_command(command):
    run(["/usr/bin/time", "-f", "%M", "-o", "memory", *seeded(command)])
    sizes, times = [take_outputs()], []
    while len(times) < LEAST_RUNS or (sum(times) < SECONDS_A_JOB * 1000 and len(times) < MOST_RUNS):
        times.append(run(seeded(command)))
        sizes.append(take_outputs())
    return Timing(statistics.median(times), int(Path("memory").read_text()) / 1024, statistics.median(sizes) / 1024)


def time_library(command, timing):
    runs = max(LEAST_RUNS, min(50, int(SECONDS_A_JOB * 1000 / timing.milliseconds)))
    said = subprocess.run([BUILD / "tests/bench", str(runs), *command.split()], check=True, capture_output=True)
    return float(said.stdout)


def row(*cells):
    print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)


def table(title, *headings):
    print(f"\n## {title}\n")
    row(*headings)
    print("|---" * len(headings) + "|")


def report_targets(yardstick):
    table("Targets", "Job", "ms", "MB", "KB written", "× yardstick", "Target", "Met")
    for name, command, most_time, most_memory in TARGETS:
        if WANTED in name + " targets":
            timing = time_command(command)
            met = timing.milliseconds <= most_time and timing.megabytes <= (most_memory or timing.megabytes)
            target = f"{most_time} ms" + (f", {most_memory} MB" if most_memory else "")
            row(name, f"{timing.milliseconds:.0f}", f"{timing.megabytes:.0f}", f"{timing.kilobytes:.0f}",
                f"{timing.milliseconds / yardstick:.2f}", target, "yes" if met else "**missed**")


def write_imports(rooms):
    """Maps in other tools' formats: a block of 5 by 5 rooms, each with a door to the east and the south."""
    side = round(rooms**0.5)
    corners = [(1 + 6 * (i % side), 1 + 6 * (i // side)) for i in range(rooms)]
    doors = [(x + 5, y + 2, 1, 0) for x, y in corners if (x + 6, y) in corners]
    doors += [(x + 2, y + 5, 0, 1) for x, y in corners if (x, y + 6) in corners]
    cells = [[0] * (6 * side + 1) for _ in range(corners[-1][1] + 6)]
    for number, (x, y) in enumerate(corners, 1):
        for row_of_cells in cells[y:y + 5]:
            row_of_cells[x:x + 5] = [2 | number << 6] * 5
    for x, y, _, _ in doors:
        cells[y][x] = 0x20004

    def as_text(rock, floor, door, between):
        return "\n".join(between.join(rock if not c else floor if c & 2 else door for c in line) for line in cells)

    Path(f"typed{rooms}").write_text(as_text("#", ".", "+", ""))
    Path(f"donjon-tsv{rooms}").write_text(as_text("", "F", "DT", "\t"))
    Path(f"donjon{rooms}").write_text(json.dumps({
        "cell_bit": {"room": 2, "corridor": 4, "room_id": 0xFFC0, "door": 0x20000}, "cells": cells,
        "settings": {"name": "Block"}, "details": {},
        "rooms": [None] + [{"id": i, "north": y, "south": y + 4, "west": x, "east": x + 4, "shape": "square"}
                           for i, (x, y) in enumerate(corners, 1)]}))
    Path(f"watabou{rooms}").write_text(json.dumps({
        "version": "1.2.5", "title": "Block", "story": "", "notes": [], "columns": [], "water": [],
        "rects": [{"x": x, "y": y, "w": 5, "h": 5} for x, y in corners]
        + [{"x": x, "y": y, "w": 1, "h": 1} for x, y, _, _ in doors],
        "doors": [{"x": x, "y": y, "dir": {"x": dx, "y": dy}, "type": 1} for x, y, dx, dy in doors]}))


def features():
    """Each command has # for the number of rooms."""
    roll = "dungeon --rooms #"
    yield from ((f"layout {name}", f"{roll} --layout {name} -o o.json") for name in names("layouts"))
    yield "ruin", f"{roll} --ruin 60 -o o.json"
    yield from ((f"style {name}", f"{roll} --style {name} --bare -o o.svg") for name in names("styles"))
    for pages in ("map", "key", "player", "battle", "battle --cutouts", "handouts", "log", "map,key --impose booklet"):
        yield f"pages {pages}", f"{roll} --pages {pages} -o o.pdf"
    yield "format png", f"{roll} --bare --px-per-square 30 -o o.png"
    yield "format md", f"{roll} -o o.md"
    yield "format dd2vtt", f"{roll} --px-per-square 30 -o o.dd2vtt"
    yield from ((f"import {kind}", f"print {kind}# -o o.json") for kind in ("watabou", "donjon", "donjon-tsv", "typed"))
    yield "stock", "stock saved#.json -o o.json"
    yield "check", "check saved#.json"


def report_features():
    for rooms in SIZES:
        undercroft(f"dungeon --rooms {rooms} -o saved{rooms}.json")
        write_imports(rooms)
    table("Features", "Job", "5 rooms, ms", "30 rooms, ms", "300 rooms, ms", "MB at 30, 300", "KB at 30",
          "Library at 30, 300, ms", "Library growth")
    for name, command in features():
        if WANTED not in name:
            continue
        commands = [command.replace("#", str(rooms)) for rooms in SIZES]
        timings = [time_command(each) for each in commands]
        usual, large = (time_library(*pair) for pair in zip(commands[1:], timings[1:]))
        row(name, *(f"{timing.milliseconds:.0f}" for timing in timings),
            f"{timings[1].megabytes:.0f}, {timings[2].megabytes:.0f}", f"{timings[1].kilobytes:.0f}",
            f"{usual:.1f}, {large:.1f}", f"×{large / usual:.1f}")


def report_one_size():
    table("Jobs of one size", "Job", "ms", "MB", "KB written", "Library, ms")
    for name, command in [
        ("one-page, 14 rooms", "dungeon --rooms 14 --pages one-page -o o.pdf"),
        ("contact sheet of 12", "dungeon --count 12 --contact-sheet -o o.pdf"),
        ("world, whole", "world -o o.pdf"),
        ("world, SVG", "world -o o.svg"),
        ("world, PNG at 60 dpi", "world --dpi 60 -o o.png"),
        ("world, PNG at 190 dpi", "world --dpi 190 -o o.png"),
        ("world, PNG at 600 dpi", "world --dpi 600 -o o.png"),
        ("world, level 24", "world --rolls 19,3,16 --at 19 --pages map -o o.pdf"),
        ("world, level 5", "world --rolls 19,3,16 --at 19" + ":3" * 19 + " --pages map -o o.pdf"),
        ("world, globe", "world --pages globe -o o.pdf"),
    ]:
        if WANTED in name:
            timing = time_command(command)
            row(name, f"{timing.milliseconds:.0f}", f"{timing.megabytes:.0f}", f"{timing.kilobytes:.0f}",
                f"{time_library(command, timing):.0f}")


def ink_percent(style):
    run(seeded(f"dungeon --rooms 30 --pages map --paper a4 --style {style} -o o.pdf"))
    picture = subprocess.run(["pdftoppm", "-gray", "-r", "300", "o.pdf"], check=True, capture_output=True).stdout
    pixels = picture.split(b"\n", 3)[3]
    take_outputs()
    return 100 - sum(pixels) / len(pixels) / 2.55


def report_budgets():
    table("Ink and size", "Style", "Most ink on 5 sheets", "SVG, KB a room")
    for style in names("styles"):
        if WANTED in style + " ink":
            timing = time_command(f"dungeon --rooms 30 --style {style} -o o.svg")
            row(style, f"{max(ink_percent(style) for _ in range(5)):.1f}%", f"{timing.kilobytes / 30:.1f}")


def main():
    yardstick = statistics.median(run(["node", "-e", "0"]) for _ in range(MOST_RUNS))
    print(f"{os.cpu_count()} cores. The yardstick, `node -e 0`, takes {yardstick:.0f} ms.")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        report_targets(yardstick)
        report_budgets()
        report_features()
        report_one_size()


main()
