"""A Fogtable bot for every game: it attacks when it can, and otherwise plays at random."""

import json
import random
import sys
from typing import Any


def choose(question: dict[str, Any]) -> str:
    """Picks an action. question["view"] has all that this seat knows."""
    chance = random.Random(question["seed"])
    legal: list[str] = question["legal"]
    attacks = [action for action in legal if "x" in action]
    action = chance.choice(attacks or legal)
    # A bare word such as "setup" has too many forms to list, and comes with a valid example.
    examples: dict[str, str] = question["examples"]
    return examples.get(action, action)


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "act":
            # Standard output is for answers alone. Print anything else to sys.stderr.
            print(json.dumps({"action": choose(message)}), flush=True)


if __name__ == "__main__":
    main()
