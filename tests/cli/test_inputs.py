"""Small files as people and their programs save them, each with its right result."""

import json


def test_each_is_read_right_or_questioned(fewest, corpus):
    cases = list(map(json.loads, (corpus / "inputs" / "index.jsonl").read_text().splitlines()))
    wrong = []
    for case in cases:
        result = fewest(*case["run"].split(), "--count", cwd=corpus / "inputs")
        count = int(result.stdout) if result.stdout else None
        wanted = case.get("count", "only a question will do")
        is_right = count not in (None, -1) if wanted == "reachable" else count == wanted
        if not is_right and not (case.get("or_asks") and (result.returncode, count) == (2, None)):
            wrong.append((case["run"], result.stdout, result.stderr))
    assert len(cases) >= 90 and not wrong
