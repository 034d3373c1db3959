"""Draws the diagram that the rules make of a view."""

import json
from collections.abc import Iterator
from html import escape

_Token = tuple[int, str]
_Cell = tuple[str, bool, bool, _Token | None]

_SQUARE, _MARGIN, _SMALL, _TITLE_WIDTH, _PER_LINE = 36, 26, 26, 150, 15
_PAPER, _INK, _WATER, _GROUND = "#f6f1e4", "#2b2a27", "#8fbfd6", ("#d9cba4", "#e9dfc3")
_COLOURS = ("#b3352c", "#27548f")


class Picture:
    """The table as one seat sees it. It prints as text, and shows in a notebook as a drawing."""

    __module__ = "fogtable"

    def __init__(self, caption: str, text: str, shapes: str) -> None:
        self._caption, self._text, self._shapes = caption, text, shapes

    def __repr__(self) -> str:
        return f"{self._text}{self._caption}"

    def _repr_svg_(self) -> str:
        rows, racks = json.loads(self._shapes)
        parts = list(_board(rows))
        right = _MARGIN + _SQUARE * max(map(len, rows), default=0)
        top = _MARGIN + (_SQUARE * len(rows) + _MARGIN if rows else 6)
        for title, tokens in racks:
            parts.append(_text(10, top + _SMALL / 2, title, "start"))
            for place, token in enumerate(tokens):
                line, column = divmod(place, _PER_LINE)
                left = _TITLE_WIDTH + column * _SMALL
                parts.append(_token(token, left, top + line * _SMALL, _SMALL))
                right = max(right, left + _SMALL)
            top += _SMALL * max(1, -(-len(tokens) // _PER_LINE)) + 2
        width, caption = max(right, 240) + 12, escape(self._caption)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{top + 6}" '
            f'font-family="sans-serif" font-size="13" role="img" aria-label="{caption}">'
            f'<desc>{escape(self._text)}</desc><rect width="100%" height="100%" rx="8" '
            f'fill="{_PAPER}"/>{_text(10, 14, self._caption, "start")}{"".join(parts)}</svg>'
        )


def _board(rows: list[list[_Cell]]) -> Iterator[str]:
    for row, cells in enumerate(rows):
        top = _MARGIN + row * _SQUARE
        yield _text(_MARGIN / 2, top + _SQUARE / 2, cells[0][0][1:])
        for column, (square, is_barrier, is_mined, token) in enumerate(cells):
            left = _MARGIN + column * _SQUARE
            fill = _WATER if is_barrier else _GROUND[(ord(square[0]) + int(square[1:])) % 2]
            yield f'<rect x="{left}" y="{top}" width="{_SQUARE}" height="{_SQUARE}" fill="{fill}"/>'
            if token:
                yield _token(token, left, top, _SQUARE)
            if is_mined:
                yield f'<circle cx="{left + 6}" cy="{top + 6}" r="5" fill="{_INK}" stroke="#fff"/>'
            if row == len(rows) - 1:
                yield _text(left + _SQUARE / 2, top + _SQUARE + 11, square[0])


def _token(token: _Token, left: float, top: float, size: int) -> str:
    """The first seat's is square and the second's round, so that colour is not the only sign."""
    seat, label = token
    inset = size // 12
    side = size - 2 * inset
    shape = (
        f'<rect x="{left + inset}" y="{top + inset}" width="{side}" height="{side}" '
        f'rx="{(4, side / 2)[seat]}" fill="{_COLOURS[seat]}"/>'
    )
    letters = _text(left + size / 2, top + size / 2, label, fill="#fff")
    return f'{shape}<g font-weight="bold" font-size="{size * 0.45:.0f}">{letters}</g>'


def _text(x: float, y: float, words: str, anchor: str = "middle", fill: str = _INK) -> str:
    return (
        f'<text x="{x}" y="{y}" text-anchor="{anchor}" dominant-baseline="central" '
        f'fill="{fill}">{escape(words)}</text>'
    )
