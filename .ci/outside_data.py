"""Checks the referee and the record readers against other people's games."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any


def run(*arguments: str | Path, lines: str = "") -> list[Any]:
    command = [sys.argv[1], *map(str, arguments)]
    done = subprocess.run(command, input=lines, capture_output=True, text=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def check_chases(path: Path) -> None:
    """Each game's last move is refused by the more-squares rule, and by that alone."""
    cases = [json.loads(line) for line in path.read_text().splitlines()]
    for case in cases:
        actions = [f"setup {case['red']}", f"setup {case['blue']}", *case["actions"]]
        actions.append(case["illegal"])
        for is_on in (True, False):
            options = case["options"] | {"more_squares": is_on}
            requests = [{"cmd": "new", "game": case["game"], "options": options}]
            for number, action in enumerate(actions):
                requests.append(
                    {"cmd": "act", "seat": ("red", "blue")[number % 2], "action": action}
                )
            replies = run("referee", lines="\n".join(map(json.dumps, requests)))
            codes = [reply["ok"] or reply["error"]["code"] for reply in replies]
            expected = [True] * len(actions) + ["more_squares" if is_on else True]
            assert codes == expected, case["id"]
    print(f"chase: {len(cases)} right")


def check_records(folder: Path, turns_column: int) -> None:
    lines = (folder / "expected.txt").read_text().splitlines()
    rows = [line.split(" | ") for line in lines if not line.startswith("#")]
    replays = run("replay", "--json", *(folder / row[0] for row in rows))
    for row, replay in zip(rows, replays, strict=True):
        result = replay["result"]
        found = [str(replay["turns"]), result["winner"] or "draw", result["reason"]]
        assert found == row[turns_column : turns_column + 3], (row, found)
    print(f"{folder.name}: {len(rows)} right")


def main() -> None:
    data = Path(sys.argv[2])
    check_chases(data / "chase/games.jsonl")
    check_records(data / "gravon", 2)
    check_records(data / "ucc-logs", 1)
    codes = [replay["error"]["code"] for replay in run("replay", "--json", data / "gravon/odd")]
    assert codes == ["other_game", "impossible_result", "other_game"], codes


if __name__ == "__main__":
    main()
