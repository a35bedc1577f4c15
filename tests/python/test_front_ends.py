"""The cases that the command and the ES module run too."""

import json
import pickle
from pathlib import Path

import fewest
import pytest

CASES = json.loads((Path(__file__).parents[1] / "front_ends" / "cases.json").read_text())


def count_of(answer):
    return -1 if answer.status == "impossible" else answer.count


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_case(tmp_path, case):
    for name, text in case["files"].items():
        (tmp_path / name).write_text(text)
    source, target = [*(tmp_path / name for name in case["files"]), case.get("target")][:2]
    solve = fewest.folds if case.get("folds") else fewest.swaps
    puzzle = {"creases": source} if case.get("folds") else {"source": source, "target": target}
    puzzle |= case.get("options", {})
    if "choices" in case:
        with pytest.raises(fewest.InputError) as question:
            solve(**puzzle)
        choices = pickle.loads(pickle.dumps(question.value)).choices
        assert [count_of(solve(**puzzle, **c.options)) for c in choices] == case["choices"]
        return
    answer = solve(**puzzle, certificate=True)
    assert answer.certified and fewest.verify(puzzle, answer)
    assert fewest.verify(puzzle, solve(**puzzle)).result == "no_certificate"
    assert count_of(answer) == case["count"]
    assert fewest.judge(puzzle, answer.plain()) and not fewest.judge(puzzle, "99")
    assert count_of(solve(**fewest.open_link(fewest.link(puzzle, "")))) == case["count"]
    if case["count"] > 0:
        assert solve(**puzzle, after=answer.moves[:1]).count == case["count"] - 1
    if "saved" in case:
        assert answer.table() == case["saved"]
    if "folds" in case:
        assert len(json.loads(answer.fold())["file_frames"]) == case["count"]
        assert answer.template_pdf().startswith(b"%PDF")


def test_the_nearest_of_several_targets_wins():
    answer = fewest.swaps(["abc"], targets=[["cab"], ["bac"]])
    assert (answer.target, answer.count) == (1, 1)


def test_an_unknown_keyword_is_refused():
    with pytest.raises(TypeError, match="symetric"):
        fewest.swaps(["01"], ["10"], symetric=True)
