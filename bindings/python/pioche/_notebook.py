"""Draws a view as HTML for a notebook. The styles are inline, since many notebook viewers strip the others."""

from __future__ import annotations

from html import escape
from itertools import accumulate
from typing import TYPE_CHECKING

from ._catalogue import Card, catalogue

if TYPE_CHECKING:
    from ._view import View, Zone

_SUITS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}
_INKS = {"black": "#1b1b1b", "red": "#c62828", "blue": "#1558b0"}
_TABLE = "background:#1f5c3f;color:#fff;font:13px sans-serif;padding:12px 14px;border-radius:10px;max-width:760px"
_CARD = (
    "box-sizing:border-box;min-width:34px;height:48px;padding:0 3px;border-radius:5px;display:flex;"
    "align-items:center;justify-content:center;font-weight:bold;"
)
_BACK = "background:repeating-linear-gradient(45deg,#28407e 0 4px,#3b59a8 4px 8px);border:2px solid #fff"
_EMPTY = "border:1px dashed #ffffff88"


def _tag(style: str, content: str = "", title: str = "") -> str:
    tooltip = f' title="{escape(title)}"' if title else ""
    return f'<div style="{style}"{tooltip}>{content}</div>'


def _card(name: str | None, cards: dict[str, Card], style: str = "") -> str:
    if name is None or name not in cards:
        return _tag(_CARD + style + (_BACK if name else _EMPTY))
    card = cards[name]
    face = card.rank + _SUITS.get(card.suit or "", "") or card.name
    ink = f"background:#fff;color:{_INKS.get(card.colour, '#000')};font-size:{14 if len(face) < 4 else 10}px"
    return _tag(_CARD + style + ink, escape(face), card.label)


def _zone(zone: Zone, cards: dict[str, Card]) -> str:
    label, shown = escape(zone.label or zone.name), list(zone.cards)
    if zone.layout == "pile":
        label, shown = f"{label} ({len(shown)})", shown[:1]
    shown += [None] * (max(zone.places, 1) - len(shown))
    gaps = set(accumulate(zone.groups))
    drawn = (_card(name, cards, "margin-left:12px;" * (index in gaps)) for index, name in enumerate(shown))
    return _tag("", _tag("margin-bottom:3px", label) + _tag("display:flex;flex-wrap:wrap;gap:3px", "".join(drawn)))


def draw(view: View) -> str:
    entry = next(entry for entry in catalogue(view._language) if entry.name == view.game)
    cards = {card.name: card for card in entry.cards}
    numbers = ("label.scores", view.scores), ("label.points", view.points)
    notes = [f"{entry.phrase(key)}: {' : '.join(map(str, values))}" for key, values in numbers if values]
    if view.trump:
        notes.append(f"{entry.phrase('label.trump')}: {_SUITS[view.trump]}")
    lines = [f"<b>{escape(entry.title)}</b> &nbsp; {escape(view.status or '')}", escape(" · ".join(notes))]
    for owner in (None, *range(len(view.teams))):
        zones = "".join(_zone(zone, cards) for zone in view.zones if zone.owner == owner)
        lines.append(_tag("display:flex;flex-wrap:wrap;gap:6px 20px;margin-top:6px", zones))
    lines += (escape(fact.text) for fact in view.facts if fact.text and fact.kind != "at_most")
    return _tag(_TABLE, "".join(_tag("margin:3px 0", line) for line in lines))
