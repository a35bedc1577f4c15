"""The cases that Python and the ES module run too."""

import json
from pathlib import Path

import pytest

CASES = json.loads((Path(__file__).parents[1] / "front_ends" / "cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_case(fewest, case):
    for name, text in case["files"].items():
        Path(name).write_text(text)
    source, *targets = [*case["files"], *([case["target"]] if "target" in case else [])]
    options = [f"--to={target}" for target in targets]
    options += [f"--{k.replace('_', '-')}={v}" for k, v in case.get("options", {}).items()]
    run = ["folds" if case.get("folds") else "swaps", source, *options]
    if "choices" in case:
        lines = fewest.refusal(*run).splitlines()[1:]
        counts = [fewest.count(*run, *line.split(": ")[-1].split()) for line in lines]
        assert counts == case["choices"]
        return
    assert fewest.count(*run) == case["count"]
    assert fewest.answer(*run, "--certificate")["certificate"]["version"] == 1
    Path("plan").write_text(fewest(*run, "--plain").stdout)
    assert (
        fewest("judge", source, "plan", *options, *["--layers=all"] * ("folds" in case)).returncode
        == 0
    )
    assert "#v1=" in fewest(*run, "--link", "https://example.org/").stdout
    if case["count"] > 0:
        assert fewest.answer(*run, "--hint")["remaining"] == case["count"]
    if "saved" in case:
        fewest(*run, "--output", "out.csv")
        assert Path("out.csv").read_text() == case["saved"]
    if "folds" in case:
        fewest(*run, "--output", "out.fold", "--template", "out.pdf")
        assert len(json.loads(Path("out.fold").read_text())["file_frames"]) == case["count"]
        assert Path("out.pdf").read_bytes().startswith(b"%PDF")


def test_the_types_of_python_and_javascript_follow_the_table(fewest, monkeypatch):
    monkeypatch.syspath_prepend(fewest.root / "scripts")
    import option_types

    for path, text in option_types.files(fewest.path).items():
        assert path.read_text() == text, "run scripts/option_types.py build/fewest"


def test_help_lists_only_a_commands_own_options(fewest):
    words = fewest("leaflet", "--help").stdout.split()
    assert "--sheet" in words and not {"--hint", "--ways", "--to", "--widths"} & set(words)
    assert "--symmetric meant?" in fewest.refusal("swaps", "a", "--symetric")
