"""Checks the readers against input as people write it."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

ARMIES = {
    "classic": "BFB78B7868/7B8695B47B/4598S23965/9139546999",
    "barrage": "FB......../8........./..S2....../9...1....9",
    "duel": "FB8......./B8......../..S2....../9...1....9",
}
SMALL_GAMES = {"16": "barrage", "17": "duel"}
UPSIDE_DOWN = "06"
SCORES = {"02": {"4453 -2", "4455 18"}, "03": {"4453 -2", "4455 18", " 1"}, "10": set()}
REFUSED_POSITIONS = {"05", "10"}
TURNS = {"01": 4, "02": 4, "03": 3, "04": 4, "05": 2, "07": 2, "08": 1, "09": 1}


def run(*arguments: str | Path, lines: str = "") -> subprocess.CompletedProcess[str]:
    command = [sys.argv[1], *map(str, arguments)]
    return subprocess.run(command, input=lines, capture_output=True, text=True, check=False)


def check_setup(path: Path, number: str) -> None:
    game = SMALL_GAMES.get(number, "classic")
    expected = ARMIES[game]
    if number == UPSIDE_DOWN:
        expected = "/".join(reversed(expected.split("/")))
    with tempfile.TemporaryDirectory() as folder:
        flags: list[str | Path] = ["--games", "1", "--setups", path, "--records", folder]
        done = run("arena", game, "random", "random", *flags)
        assert done.returncode == 0, done.stderr
        assert f"setup {expected}" in next(Path(folder).iterdir()).read_text(), path
    assert ("upside down" in done.stderr) == (number == UPSIDE_DOWN), path


def check_solve(path: Path, number: str) -> None:
    done = run("solve", "four", lines=path.read_text())
    assert set(done.stdout.splitlines()) == SCORES.get(number, {"4453 -2"}), path
    assert (done.returncode != 0) == (number in REFUSED_POSITIONS), path


def check_record(path: Path, number: str) -> None:
    done = run("replay", "--json", path)
    assert json.loads(done.stdout)["turns"] == TURNS[number], path


def main() -> None:
    for kind, check in [("setup", check_setup), ("solve", check_solve), ("record", check_record)]:
        paths = sorted(Path(sys.argv[2]).glob(f"{kind}-*"))
        for path in paths:
            check(path, path.name.split("-")[1])
        print(f"{kind}: {len(paths)} right")


if __name__ == "__main__":
    main()
