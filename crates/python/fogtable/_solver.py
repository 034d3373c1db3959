from . import _arguments, _core
from ._game import Game


class Solver:
    """Finds exact scores in Four-in-a-Row, and remembers its work from one position to the next."""

    __module__ = "fogtable"

    def __init__(self, *, table_mib: int = 256, threads: int | None = None) -> None:
        """`table_mib` is a power of two from 2 to 65536. `threads` defaults to one for each core."""
        self._threads = _arguments.threads_or_all(threads)
        self._core = _core.Solver(str(_arguments.whole_number("table_mib", table_mib, 2, 65536)))

    def score(self, game: Game) -> int:
        """For the seat to move: 0 is a draw, 1 a win with its last piece, 2 with the one before,
        and so on; a loss is negative. A tall board's opening can take hours, and Ctrl+C ends it."""
        if not isinstance(game, Game):
            raise TypeError(f"game must be a fogtable.Game, not {type(game).__name__}.")
        return self._core.score(game._core, self._threads)
