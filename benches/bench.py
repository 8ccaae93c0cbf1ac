"""Measures Pioche beside OpenSpiel and a baseline, prints the tables of docs/performance.md, and draws its chart."""

import functools
import os
import statistics
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import ours
import peer
from matplotlib.figure import Figure

FOLDER, LIBRARY, BASELINE_LIBRARY = map(Path, sys.argv[1:4])
ROUNDS = 7
GAMES = {"Tausendeins": "tausendeins", "Quelle heure": "quelle-heure", "Dog Cards": "dog-cards"}
SIMULATIONS = 1000

Measure = Callable[[], float]


def first_number(*command: object) -> float:
    return float(subprocess.check_output([str(word) for word in command]).split()[0])


def host(measure: str, spec: str, size: int = 0) -> Measure:
    return functools.partial(first_number, FOLDER / "host", measure, spec, size)


def native(name: str) -> Measure:
    moves = peer.mean_moves(name)
    return lambda: moves * peer.native_games(name)


@dataclass(frozen=True)
class Row:
    work: str
    ours: Measure
    beside: str
    theirs: Measure


def rows_beside_openspiel() -> list[Row]:
    euchre, eights = ("`euchre`, native", native("euchre")), ("`crazy_eights`, native", native("crazy_eights"))
    loop = "`euchre`, Python loop", peer.python_loop
    observing = "`euchre`, Python loop with tensor", functools.partial(peer.python_loop, observing=True)
    search = "`ISMCTSBot`, native", functools.partial(peer.simulations, SIMULATIONS)
    rows = [Row("Playouts, Tausendeins", host("playouts", "tausendeins"), *euchre)]
    rows += [Row(f"Playouts, {name}", host("playouts", spec), *eights) for name, spec in list(GAMES.items())[1:]]
    rows += [Row(f"C host, {name}", host("loop", spec), *euchre) for name, spec in GAMES.items()]
    rows += [Row(f"Python loop, {name}", functools.partial(ours.python_loop, s), *loop) for name, s in GAMES.items()]
    rows += [Row(f"Python batch, {name}", functools.partial(ours.batch, s), *observing) for name, s in GAMES.items()]
    compact = functools.partial(ours.batch, compact=True)
    rows += [Row(f"Compact batch, {name}", functools.partial(compact, s), *observing) for name, s in GAMES.items()]
    return [*rows, Row("ISMCTS, Tausendeins", host("ismcts", "tausendeins", SIMULATIONS), *search)]


def experts(threads: int) -> Measure:
    return functools.partial(ours.batch_with_experts, threads)


def rows_from_positions() -> list[Row]:
    measures: dict[str, Callable[[str], float]] = {
        "Playouts from a game": ours.playouts_from_positions,
        "Rollouts by `random`": functools.partial(ours.rollouts, level="random"),
        "Rollouts by `medium`": functools.partial(ours.rollouts, level="medium"),
    }
    return [
        Row(f"{work}, {name}", functools.partial(measure, spec), "playouts from deals", host("playouts", spec))
        for work, measure in measures.items()
        for name, spec in GAMES.items()
    ]


def rows_beside_ourselves() -> list[Row]:
    long, short = "dog-cards(max_turns=20000)", "dog-cards"
    rows = [
        Row("Playouts, two threads", host("playouts", "tausendeins", 2), "one", host("playouts", "tausendeins", 1)),
        Row(
            "Batch of 16,384, two threads",
            host("batch-two-threads", "tausendeins", 16384),
            "one",
            host("batch", "tausendeins", 16384),
        ),
        Row("64 games against experts, two threads", experts(2), "one", experts(1)),
        Row("Batch of 10,240", host("batch", "tausendeins", 10240), "1,024", host("batch", "tausendeins", 1024)),
        Row("C host, 20,000 turns", host("loop", long), "2,000", host("loop", short)),
        Row("A view and a poll each move, 20,000", host("watched", long, 20000), "2,000", host("watched", long, 2000)),
        Row("An update each move, 20,000", host("followed", long, 20000), "2,000", host("followed", long, 2000)),
    ]
    rows.append(Row("Undo and view, from 20,000", host("undos", long, 20000), "2,000", host("undos", long, 2000)))
    if (FOLDER / "floor").exists():
        floor = functools.partial(first_number, FOLDER / "floor")
        rows.insert(0, Row("Playouts, Tausendeins", host("playouts", "tausendeins"), "`benches/floor.c`", floor))
    return rows


def compare(rows: list[Row]) -> list[float]:
    """Measures the two sides in turn, and takes the best round of each: a shared machine can only slow one down."""
    print("| work | million a second | beside | million a second | ratio |\n|---|---|---|---|---|")
    ratios = []
    for row in rows:
        pairs = [(row.ours(), row.theirs()) for _ in range(ROUNDS)]
        mine, theirs = (max(side) for side in zip(*pairs, strict=True))
        ratios.append(mine / theirs)
        print(f"| {row.work} | {mine / 1e6:.3g} | {row.beside} | {theirs / 1e6:.3g} | {ratios[-1]:.2f} |")
    print(flush=True)
    return ratios


def beside_the_baseline() -> None:
    print("| work | million a second | in 0.1.0 | ratio |\n|---|---|---|---|")
    for work, name in ("frames", "A frame"), ("moves", "C host"), ("playouts", "Playouts"):
        for game, spec in GAMES.items():
            command = FOLDER / "frames", LIBRARY, BASELINE_LIBRARY, work, spec
            new, old = map(float, subprocess.check_output(command).split())
            print(f"| {name}, {game} | {new / 1e6:.3g} | {old / 1e6:.3g} | {new / old:.2f} |")
    for game, spec in GAMES.items():
        pairs = [(python_loop(spec, LIBRARY), python_loop(spec, BASELINE_LIBRARY)) for _ in range(ROUNDS)]
        new, old = (max(side) for side in zip(*pairs, strict=True))
        print(f"| Python loop, {game} | {new / 1e6:.3g} | {old / 1e6:.3g} | {new / old:.2f} |")
    print(flush=True)


def python_loop(spec: str, library: Path) -> float:
    """In a process of its own, with the package of the checkout that `library` was built in."""
    paths = library.absolute().parents[2] / "bindings/python", Path(__file__).parent
    settings = {"PIOCHE_LIBRARY": str(library), "PYTHONPATH": os.pathsep.join(map(str, paths))}
    command = sys.executable, "-B", "-c", f"import ours; print(ours.python_loop({spec!r}))"
    return float(subprocess.check_output(command, env=os.environ | settings))


def solving() -> None:
    print("| `solve` at | median, ms | mean | nine in ten within | longest |\n|---|---|---|---|---|")
    for trick, name in enumerate(["the first lead", "the second", "the third", "the fourth", "the fifth"]):
        times = [1000 * seconds for seconds in ours.solving_times(2 * trick)]
        figures = statistics.median(times), statistics.mean(times), times[len(times) * 9 // 10], times[-1]
        print(f"| {name} | {' | '.join(f'{figure:.3g}' for figure in figures)} |")
    print(flush=True)


def costs() -> None:
    print(
        "| game | save, µs | load, µs | save, bytes | 100,000 live games, MB | if viewed, MB |\n"
        "|---|---|---|---|---|---|"
    )
    lengths = [(f"Dog Cards, {moves:,} moves", "dog-cards(max_turns=20000)", moves) for moves in (2000, 20000)]
    for name, spec, moves in [(name, spec, 0) for name, spec in GAMES.items()] + lengths:
        save, load, size = (host(measure, spec, moves)() for measure in ("save", "load", "save-bytes"))
        kinds = "live-games", "viewed-games"
        memory = " | ".join("" if moves else f"{host(kind, spec, 100_000)():.0f}" for kind in kinds)
        print(f"| {name} | {1e6 / save:.1f} | {1e6 / load:.1f} | {size:,.0f} | {memory} |")
    size_of = {name: (FOLDER / name).stat().st_size / 1000 for name in ("stripped.so", "host", "host-static")}
    print(f"\nThe stripped shared library has {size_of['stripped.so']:,.0f} KB.")
    print(f"Static linking adds {size_of['host-static'] - size_of['host']:,.0f} KB to a stripped C program.")


def updates() -> None:
    print("\n| game | an update, bytes | made and received, µs |\n|---|---|---|")
    for name, spec in GAMES.items():
        print(f"| {name} | {host('update-bytes', spec, 200)():.0f} | {1e6 / host('followed', spec, 200)():.0f} |")


def bots() -> None:
    print("\n| game | `expert` at 20 ms: longest move, ms | at 50 ms: whole process, MB |\n|---|---|---|")
    for name, spec in GAMES.items():
        print(f"| {name} | {host('longest-thought', spec, 20)():.1f} | {host('expert-memory', spec, 50)():.1f} |")
    print(f"\nWith a full tree, an `ismcts` process has {host('ismcts-memory', 'tausendeins', 10**6)():.1f} MB.")


def draw(rows: list[Row], ratios: list[float]) -> None:
    figure = Figure(figsize=(8, 5.4), layout="constrained")
    axes = figure.subplots()
    bars = axes.barh([row.work for row in rows], ratios, color="#2f6f5e")
    axes.bar_label(bars, [f"{ratio:.1f}" for ratio in ratios], padding=4)
    axes.invert_yaxis()
    axes.set_xlabel("Times the speed of OpenSpiel's nearest game")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(FOLDER / "performance.png", dpi=100)


def main() -> None:
    rows = rows_beside_openspiel()
    draw(rows, compare(rows))
    compare(rows_beside_ourselves())
    compare(rows_from_positions())
    beside_the_baseline()
    solving()
    costs()
    updates()
    bots()


if __name__ == "__main__":
    main()
