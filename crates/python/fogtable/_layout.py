import json
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _core


@dataclass(frozen=True, eq=False)
class Layout:
    """A game's observations and steps."""

    shape: tuple[int, int, int]
    """The planes, rows and columns of an observation."""
    planes: dict[str, slice]
    """Each group of planes by its name, as in `observation[layout.planes["enemy"]]`."""
    high: NDArray[np.uint8]
    """The highest number that each cell of an observation can hold."""
    steps: int
    """How many steps there are, legal or not."""


def layout_of(rules: _core.Rules) -> Layout:
    told = json.loads(rules.layout())
    planes, high, start = {}, np.zeros(told["shape"], np.uint8), 0
    for group in told["groups"]:
        planes[group["name"]] = slice(start, start + group["count"])
        high[start : start + group["count"]] = group["high"]
        start += group["count"]
    return Layout(tuple(told["shape"]), planes, high, told["steps"])
