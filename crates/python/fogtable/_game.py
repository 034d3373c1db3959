from __future__ import annotations

import json
from typing import Any, NamedTuple

from . import _arguments, _core
from ._picture import Picture
from ._refusal import Refusal

_PICKLE_VERSION = 1


class Result(NamedTuple):
    """How a game ended."""

    winner: str | None
    """A seat, or None in a draw."""
    reason: str
    """A stable code, such as `flag`."""


class Game:
    """One game and its referee. Whoever holds this knows every secret: hand a player its `view`.

    Where `seat` is left out, a method that chooses or plays means the first seat that is to act, and
    one that shows means a spectator.
    """

    __module__ = "fogtable"

    def __init__(self, game: str, *, seed: int | None = None, **options: Any) -> None:
        """Begins a game. `seed` drives its dice, and nothing else."""
        self._core = _core.Game(_arguments.rules(game, options), _arguments.seed_or_fresh(seed))
        # The seat, events and seed from which it was sampled, if its own history lacks that past.
        self._origin: tuple[str, str, int] | None = None

    @classmethod
    def from_record(cls, record: str | bytes, *, seed: int | None = None) -> Game:
        """The game that a record leaves off at: one of ours, Gravon XML or a UCC log."""
        data = record.encode() if isinstance(record, str) else record
        return cls._around(_core.Game.read(data, _arguments.seed_or_fresh(seed)), None)

    @property
    def id(self) -> str:
        """Which game it is."""
        return self._core.rules().id()

    @property
    def options(self) -> dict[str, Any]:
        """Every option, defaults included."""
        return dict(json.loads(self._core.rules().options()))

    @property
    def seats(self) -> tuple[str, str]:
        """The names of both seats, in order."""
        return self._core.rules().seats()

    @property
    def to_act(self) -> tuple[str, ...]:
        """The seats that may act: both during set-up, and none after the end."""
        return tuple(self._core.to_act())

    @property
    def result(self) -> Result | None:
        """How the game ended, if it has."""
        result = self._core.result()
        return Result(*result) if result else None

    @property
    def turns(self) -> int:
        """The turns played. A set-up is no turn."""
        return self._core.turns()

    def legal(self, seat: str | None = None) -> list[str]:
        """Every legal action. One with too many forms is its bare word, such as `setup`."""
        return self._core.legal(self._actor(seat))

    def act(self, action: str, seat: str | None = None) -> None:
        """Plays an action, or raises a `Refusal` and changes nothing."""
        self._core.act(self._actor(seat), action)

    def resign(self, seat: str) -> None:
        """Ends the game as a loss for `seat`."""
        self._core.resign(seat)

    def view(self, seat: str | None = None) -> dict[str, Any]:
        """All that the seat knows."""
        return dict(json.loads(self._core.view(seat)))

    def events(self, seat: str | None = None) -> list[dict[str, Any]]:
        """All that the seat has been told, oldest first."""
        return list(json.loads(self._core.events(seat)))

    def suggest(
        self, seat: str | None = None, *, strength: int = 3, seed: int | None = None
    ) -> str:
        """What our computer player would do, from the seat's view alone. It is not played."""
        level, seed = _arguments.strength_name(strength), _arguments.seed_or_fresh(seed)
        return self._core.suggest(self._actor(seat), level, seed)

    def random_action(self, seat: str | None = None, *, seed: int | None = None) -> str:
        """A whole legal action by chance alone. It is not played."""
        return self._core.random_action(self._actor(seat), _arguments.seed_or_fresh(seed))

    def sample(self, seat: str, *, seed: int | None = None) -> Game:
        """A whole game in which `seat` has the same view and events, drawn from those alone."""
        if self.result:
            return self.copy()
        origin = (seat, self._core.events(seat), _arguments.seed_or_fresh(seed))
        core, has_past = _core.Game.imagine(self._core.rules(), *origin)
        return self._around(core, None if has_past else origin)

    def record(self) -> str:
        """The whole game as a record file, secrets included."""
        if self._origin:
            raise Refusal("no_past", "This game was sampled with no past, so it has no record.")
        return self._core.record()

    def show(self, seat: str | None = None) -> Picture:
        """The table as the seat sees it, to print or to leave in a notebook."""
        text, shapes = self._core.diagram(seat)
        if result := self.result:
            ending = f"{result.winner} wins" if result.winner else "draw"
            caption = f"{self.id}: {ending} ({result.reason})"
        else:
            caption = f"{self.id}: {' and '.join(self.to_act)} to act"
        return Picture(caption, text, shapes)

    def copy(self) -> Game:
        """A game that goes its own way from here. It rolls the same dice."""
        return self._around(self._core.copy(), self._origin)

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return {
            "version": _PICKLE_VERSION,
            "game": self.id,
            "options": self.options,
            "origin": self._origin,
            "since": (self._core.plays(), self._core.result(), self._core.dice()),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] > _PICKLE_VERSION:
            raise ValueError("This game was pickled by a later Fogtable.")
        rules, origin = _arguments.rules(state["game"], state["options"]), state["origin"]
        self._core = _core.Game.imagine(rules, *origin)[0] if origin else _core.Game(rules, 0)
        self._core.restore(*state["since"])
        self._origin = origin

    def __repr__(self) -> str:
        return f"<fogtable.Game {self.id}, after {self.turns} turns>"

    def __str__(self) -> str:
        return str(self.show())

    def _repr_svg_(self) -> str:
        return self.show()._repr_svg_()

    @classmethod
    def _around(cls, core: _core.Game, origin: tuple[str, str, int] | None) -> Game:
        game = cls.__new__(cls)
        game._core, game._origin = core, origin
        return game

    def _actor(self, seat: str | None) -> str:
        """After the end it is the first seat, so that the referee gives the refusal."""
        return (self._core.to_act() or self.seats)[0] if seat is None else seat
