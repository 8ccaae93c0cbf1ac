"""A tournament's results as a picture."""

from __future__ import annotations

import io
from pathlib import Path
from typing import Any

from .._extras import require
from ._files import check_writable, write_file
from ._output import Refusal, plain

_FORMATS = ".png", ".svg", ".pdf"


def check(path: Path) -> None:
    """Refuses now what `draw` would refuse after all the games."""
    if path.suffix.lower() not in _FORMATS:
        raise Refusal(f"the name of a plot must end in one of {', '.join(_FORMATS)}, and {path} does not")
    check_writable(path)
    require("matplotlib", "plot")
    try:
        require("matplotlib.figure", "plot")
    except RuntimeError as error:  # It needs a thread when it first lists the fonts.
        raise Refusal(f"cannot load Matplotlib: {error}") from None


def draw(results: dict[str, Any], path: Path) -> None:
    """Each agent's score with its interval, and beside it, its score against each of the others."""
    standings, equal = results["standings"], 100 / results["sides"]
    names = [row["agent"] for row in standings]
    places, labels = range(len(names)), [plain(name).replace("$", r"\$") for name in names]
    size = 7 + 0.7 * len(names) + 0.08 * max(map(len, names)), 2.4 + 0.45 * len(names)
    figure = require("matplotlib.figure", "plot").Figure(figsize=size, dpi=150, layout="constrained")
    figure.suptitle(f"{results['game']}, {results['games']} games")
    overall, grid = figure.subplots(1, 2, sharey=True, width_ratios=(5, 1 + 0.7 * len(names)))

    scores = [100 * row["score"] for row in standings]
    reach = [[100 * abs(row[end] - row["score"]) for row in standings] for end in ("low", "high")]
    overall.axvline(equal, color="0.6", linestyle="--", linewidth=1)
    overall.errorbar(scores, places, xerr=reach, fmt="o", capsize=4, color="#2166ac", clip_on=False)
    for place, score in enumerate(scores):
        overall.annotate(f"{score:.1f}", (score, place), (0, 7), textcoords="offset points", ha="center", fontsize=9)
    overall.set(xlim=(-4, 104), xlabel="Score in %, with its 95% interval (dashed: equal strength)")
    overall.set_yticks(places, labels)
    overall.spines[["top", "right"]].set_visible(False)

    cells = [[float("nan")] * len(names) for _ in names]
    for row in results["pairings"]:
        y, x, score = names.index(row["agent"]), names.index(row["opponent"]), 100 * row["score"]
        cells[y][x] = (score - equal) / (100 - equal if score > equal else equal)
        grid.text(x, y, f"{score:.0f}", ha="center", va="center")
    grid.imshow(cells, cmap="RdBu", vmin=-2, vmax=2, aspect="auto")  # Only its paler half, so that black text reads.
    grid.set_xticks(places, labels, rotation=30, ha="right", rotation_mode="anchor")
    grid.set_title("Score against each", fontsize=10)
    grid.tick_params(length=0)
    grid.spines[:].set_visible(False)

    picture = io.BytesIO()
    figure.savefig(picture, format=path.suffix[1:].lower())
    write_file(path, picture.getvalue())
