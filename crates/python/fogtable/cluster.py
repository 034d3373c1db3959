"""Spreads a tournament over a Ray cluster: `python -m fogtable.cluster --help`."""

import argparse
import contextlib
import json
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from . import _arguments, _core

try:
    import ray
except ImportError as error:
    raise SystemExit("fogtable.cluster needs Ray: install the extra, fogtable[ray].") from error

__all__ = ["tournament"]

_RETRIES = 5
"""How often a shard is played again after its worker or its node has died."""


def tournament(
    game: str,
    players: Sequence[str],
    *,
    games: int = 100,
    seed: int = 1,
    options: Mapping[str, Any] | None = None,
    shards: int = 64,
    results: str | Path | None = None,
    records: str | Path | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> dict[str, Any]:
    """The report of `fogtable arena --json`, played on the cluster that `ray.init` has joined.

    One player alone plays itself. Each shard's results are kept in the folder `results`, from which
    the same call carries on, and each game's record in the folder `records`.
    """
    changes = {
        "games": _arguments.whole_number("games", games, 1, 10_000_000),
        "seed": _arguments.seed_or_fresh(seed),
    }
    entrants = list(players) * (2 if len(players) == 1 else 1)
    plan = _core.plan(_arguments.rules(game, options or {}), entrants, json.dumps(changes))
    count = _arguments.whole_number("shards", shards, 1, 100_000)
    if not ray.is_initialized():
        raise RuntimeError("Join a cluster with ray.init(address=...) first.")

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(results or scratch)
        folder.mkdir(parents=True, exist_ok=True)
        if records:
            Path(records).mkdir(parents=True, exist_ok=True)
        files = {
            f"{n}/{count}": folder / f"shard-{n}-of-{count}.jsonl" for n in range(1, count + 1)
        }
        _require_same_plan(plan, [file for file in files.values() if file.exists()])
        play = ray.remote(num_cpus=1, max_retries=_RETRIES)(_play_shard)
        waiting = {
            play.remote(plan, shard, bool(records)): file
            for shard, file in files.items()
            if not file.exists()
        }
        try:
            while waiting:
                [done], _ = ray.wait(list(waiting))
                lines, played = ray.get(done)
                _keep(lines, played, waiting.pop(done), records)
                if progress:
                    progress(count - len(waiting), count)
        finally:
            for task in waiting:
                ray.cancel(task)
        return dict(json.loads(_core.merge(list(files.values()))))


def _play_shard(plan: str, shard: str, keeps_records: bool) -> tuple[bytes, list[tuple[str, str]]]:
    """Runs on a worker, which shares no disk with the driver."""
    with tempfile.TemporaryDirectory() as scratch:
        results = Path(scratch, "results.jsonl")
        records = _core.play_shard(plan, shard, results, keeps_records)
        return results.read_bytes(), records


def _keep(
    results: bytes, games: list[tuple[str, str]], file: Path, records: str | Path | None
) -> None:
    """The results come last and all at once, since their file marks the shard as done."""
    for name, record in games:
        Path(records or "", name).write_bytes(record.encode())
    partial = file.with_suffix(".part")
    partial.write_bytes(results)
    partial.replace(file)


def _require_same_plan(plan: str, files: list[Path]) -> None:
    for file in files:
        with file.open("rb") as lines, contextlib.suppress(ValueError, KeyError, TypeError):
            if json.loads(lines.readline())["plan"] == json.loads(plan):
                continue
        raise ValueError(f"{file} does not hold results of this tournament.")


def _read_option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write NAME=VALUE, not {text}")
    return name, value


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m fogtable.cluster",
        description="Play a tournament on a Ray cluster, and print its report as JSON.",
    )
    parser.add_argument("game")
    parser.add_argument("players", nargs="+", help="as for fogtable arena; one alone plays itself")
    parser.add_argument("--address", default="auto", help="the cluster (default: the one here)")
    parser.add_argument("--games", type=int, default=100, help="for any two players (default: 100)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--option", type=_read_option, action="append", metavar="NAME=VALUE")
    parser.add_argument("--shards", type=int, default=64, help="tasks to cut it into (default: 64)")
    parser.add_argument(
        "--results", metavar="DIR", help="keep results here, and carry on from them"
    )
    parser.add_argument("--records", metavar="DIR", help="keep every game's record here")
    return parser


def _show_progress(done: int, count: int) -> None:
    if sys.stderr.isatty():
        print(f"\r{done} of {count} shards", end="\n" if done == count else "", file=sys.stderr)


def _main() -> None:
    arguments = vars(_parser().parse_args())
    try:
        rules = _arguments.rules(arguments["game"], {})
        for name, value in arguments.pop("option") or []:
            rules = rules.with_text(name, value)
        options = json.loads(rules.options())
        # Ray prints its news, such as a worker's death, where the report is to go.
        with contextlib.redirect_stdout(sys.stderr):
            ray.init(address=arguments.pop("address"), log_to_driver=False)
            report = tournament(**arguments, options=options, progress=_show_progress)
            ray.shutdown()
    except (ValueError, OSError, ray.exceptions.RayError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit("interrupted; a run with --results DIR can be carried on")
    print(json.dumps(report))


if __name__ == "__main__":
    _main()
