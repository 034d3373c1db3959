import doctest
import re
from pathlib import Path

import fogtable

DOCS = Path(__file__).parents[3] / "docs"


def test_the_examples_run():
    text = "\n".join(re.findall(r"```pycon\n(.*?)```", (DOCS / "python.md").read_text(), re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert failed == 0 and attempted > 20


def test_every_layout_is_documented(game_id):
    text, layout = (DOCS / "tensors.md").read_text(), fogtable.env(game_id).layout
    [summary] = re.findall(
        rf"^\|[^|]*`{game_id}`[^|]*\| ([\d, ]+?) +\| (\d+) +\|$", text, re.MULTILINE
    )
    assert summary == (", ".join(map(str, layout.shape)), str(layout.steps))
    [section] = [part for part in text.split("\n## ")[1:] if f"`{game_id}`" in part.split("\n")[0]]
    rows = re.findall(r"^\| (`\w+`(?:, `\w+`)*) +\|", section, re.MULTILINE)
    documented = re.findall(r"\w+", " ".join(rows))
    assert [name for name in documented if name in layout.planes] == list(layout.planes)
