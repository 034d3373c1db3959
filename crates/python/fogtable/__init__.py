"""Nine old table games, with a referee that keeps every secret. See docs/python.md."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _core
from ._batch import Batch, Timestep
from ._game import Game, Result
from ._layout import Layout
from ._picture import Picture
from ._refusal import Refusal
from ._solver import Solver

if TYPE_CHECKING:
    from ._env import Env

__all__ = [
    "GAMES",
    "Batch",
    "Game",
    "Layout",
    "Picture",
    "Refusal",
    "Result",
    "Solver",
    "Timestep",
    "env",
]

GAMES: tuple[str, ...] = tuple(_core.game_ids())
"""The id of every game."""


def env(game: str, **options: Any) -> Env:
    """The game's PettingZoo AEC environment. It also takes `setups` and `render_mode`."""
    # PettingZoo is slow to import, and the rest of the package does without it.
    from ._env import Env

    return Env(game, **options)
