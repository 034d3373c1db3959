"""Checks of what callers pass, with errors that name the argument."""

import json
import operator
import os
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, SupportsIndex

import numpy as np

from . import _core

Setups = Literal["steps", "random", "computer"] | Sequence[str]


def whole_number(name: str, value: SupportsIndex, lowest: int, highest: int) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}.")
    number = operator.index(value)
    if not lowest <= number <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest}, not {number}.")
    return number


def seed_or_fresh(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else whole_number("seed", seed, 0, 2**64 - 1)


def strength_name(strength: int) -> str:
    return str(whole_number("strength", strength, 1, 5))


def threads_or_all(threads: int | None) -> int:
    if threads is not None:
        return whole_number("threads", threads, 1, 1024)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def rules(game: str, options: Mapping[str, Any]) -> _core.Rules:
    def plain(value: object) -> object:
        return value.item() if isinstance(value, np.generic) else repr(value)

    return _core.Rules(game, json.dumps(dict(options), default=plain))


class SetupSource(NamedTuple):
    """Who makes the set-ups, or a list to draw them from. With neither, they are made in steps."""

    chooser: str | None
    listed: list[str]

    @staticmethod
    def read(rules: _core.Rules, setups: Setups) -> "SetupSource":
        choosers = {"steps": None, "random": "random", "computer": "3"}
        if isinstance(setups, str) and setups in choosers:
            return SetupSource(choosers[setups], [])
        if isinstance(setups, str) or not isinstance(setups, Sequence) or not setups:
            raise ValueError(
                f'setups must be "steps", "random", "computer" or a list of set-ups, not {setups!r}.'
            )
        return SetupSource(None, [rules.read_setup(str.removeprefix(s, "setup ")) for s in setups])
