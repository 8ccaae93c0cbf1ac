"""Starts each fuzz target's corpus from the worked cases and the golden games."""

import json
from pathlib import Path

import pioche

ROOT = Path(__file__).resolve().parent.parent
SAVES = (".save", ".follower")


def add(target: str, inputs: list[bytes]) -> None:
    folder = ROOT / "fuzz" / "corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    for number, data in enumerate(inputs):
        (folder / f"seed-{number}").write_bytes(data)


def updates(game: pioche.Game, moves: list[str]) -> list[bytes]:
    """For a seat and for the spectator: all that it has seen of the game, and then the update of the moves."""
    viewers: list[int | pioche.Viewer] = [0, pioche.Viewer.SPECTATOR]
    starts = [(game.update_for(viewer), game.revision(viewer)) for viewer in viewers]
    for move in moves:
        game.apply(move)
    return [start + game.update_for(viewer, since) for viewer, (start, since) in zip(viewers, starts, strict=True)]


def main() -> None:
    cases = [case for path in sorted(ROOT.glob("tests/cases/*.json")) for case in json.loads(path.read_bytes())]
    positions = [case["position"] for case in cases]
    # With the stock unnamed, a changed card is still a card of the deck.
    positions += [{**position, "stock": []} for position in positions]
    texts = [json.dumps(position, separators=(",", ":")) for position in positions]
    records = [path.read_text() for path in sorted(ROOT.glob("tests/golden/*.record"))]
    short = ["\n".join(record.splitlines()[:40]) for record in records]
    from_cases = ["\n".join([f"position {text}", *case["moves"]]) for text, case in zip(texts[74:], cases, strict=True)]

    add("spec", [record.splitlines()[1].removeprefix("game ").encode() for record in records])
    add("notation", [text.encode() for text in short] + ["\n".join(case.get("legal", [])).encode() for case in cases])
    add("position", [text.encode() for text in texts] + [texts[0].encode("utf-16")])
    add("record", [text.encode() for text in records + short + from_cases])
    add("save", [path.read_bytes() for path in sorted(ROOT.glob("tests/golden/*")) if path.suffix in SAVES])
    add("batch", [path.read_bytes() for path in sorted(ROOT.glob("tests/golden/*.batch"))])
    games = [(pioche.Game.from_position(case["position"]), case["moves"]) for case in cases]
    games += [(pioche.Game.from_record(record), []) for record in short]
    add("update", [data for game, moves in games for data in updates(game, moves)])
    polish = json.loads((ROOT / "examples/languages/pl.json").read_bytes())
    add("pack", [text.encode() for key, value in polish.items() for text in (value, json.dumps({key: value}))])
    add("calls", [bytes((start + 7 * n * n) % 256 for n in range(400)) for start in range(12)])


if __name__ == "__main__":
    main()
