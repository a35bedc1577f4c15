"""A problem package: its programs build alone, and agree with `fewest judge`."""

import codecs
import os
import re
import subprocess
from pathlib import Path

import pytest

GOALS = {
    "numbers.txt": "1 2 3\n4 5 6\n",
    "signed.txt": "1 -2.50\n2.5 +3\n",
    "two.txt": "aab\nbab\n",
    "wild.txt": "a?b\nba?\n",
    "square.txt": "abb\nbca\naac\n",
    "words.csv": 'New York,"a ""b""",é\nx;y,é,\\n\n',
}
# The options of `generate`, those that `judge` needs too, and the accepted solution.
KINDS = [
    ("swaps --size 5x4", "--to chessboard --from-one", "sorting"),
    ("swaps --size 5", "--to chessboard --symmetric --adjacent", "sorting"),
    ("swaps --size 2x3", "--to chessboard --cells --adjacent", "search"),
    ("swaps --size 3", "--to chessboard --only flips --require-moves", "search"),
    ("swaps --size 8", "--to prism --require-moves", "sorting"),
    ("swaps --to numbers.txt", "--adjacent --require-moves --from-one", "sorting"),
    ("swaps --to two.txt", "--cells --from-one", "sorting"),
    ("swaps --to two.txt", "--flips --only rows", "search"),
    ("swaps --to signed.txt", "--flips", "search"),
    ("swaps --to wild.txt", "--wild ?", "search"),
    ("swaps --to square.txt", "--symmetric", "search"),
    ("swaps --to words.csv", "--pair", "search"),
    ("folds --size 3x4", "--layers all --require-moves", "search"),
    ("folds --size 5x1", "--layers all", "search"),
    ("folds --size 2x3", "--numbered", "search"),
    ("folds --size 2x4", "--layers some --from-one --require-moves", "search"),
    ("folds --size 1x5", "--numbered --layers some", "search"),
]
RULES = re.compile(r'rules =((?:\s*"[^"]*")+);')


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    """Programs differ from package to package only in their rules, so one build serves for all."""
    folder, built = tmp_path_factory.mktemp("programs"), {}

    def run(source, *arguments, stdin=b""):
        text = source.read_text()
        lines = re.findall(r'"([^"]*)"', RULES.search(text)[1])
        general = RULES.sub('rules = std::getenv("RULES");', text)
        if general not in built:
            built[general] = compiled(general, folder / str(len(built)))
        rules = codecs.escape_decode("".join(lines))[0]
        return subprocess.run(
            [built[general], *arguments],
            input=stdin,
            capture_output=True,
            env={**os.environb, b"RULES": rules},
            check=False,
        )

    return run


def compiled(text, path):
    flags = ["-std=c++17", "-Wall", "-Wextra", "-Werror", "-D_GLIBCXX_ASSERTIONS"]
    subprocess.run(["g++", *flags, "-xc++", "-", "-o", path], input=text, text=True, check=True)
    return path


def package(fewest, making, judging=""):
    for name, text in GOALS.items():
        Path(name).write_text(text)
    options = [word for word in f"{making} {judging}".split() if word != "--pair"]
    moves = "1-2" if options[0] == "swaps" else "3" if "--numbered" in options else "4"
    result = fewest("generate", *options, "--moves", moves, "--package=p")
    assert result.returncode == 0, result.stderr
    return sorted(Path("p/data").glob("*/*.in"))


def outputs_around(plan):
    """Right, longer, unfinished, bare, altered and malformed."""
    count, *moves = plan.splitlines()
    yield from (plan, f"\ufeff{plan.upper()}".replace("\n", " \r\n"), count, "-1", "0", "99")
    yield from ("", "two", plan + "1", plan.rsplit(maxsplit=1)[0], "1\n1 0 0", "1\nleft up 0.5 0")
    if moves:
        for changed in (
            [moves[0], moves[0], *moves],
            moves[:-1],
            moves[::-1],
            moves[1:] + moves[1:2],
        ):
            yield "\n".join([str(len(changed)), *changed])
        words = plan.split()
        for at in {1, 2, 3, len(words) - 1} & set(range(len(words))):
            other = {"up": "down", "down": "up", "left": "right", "top": "bottom"}.get(
                words[at], "x"
            )
            changed = str(int(words[at]) + 1) if words[at].isdigit() else other
            yield " ".join([*words[:at], changed, *words[at + 1 :]])


def exit_codes(run, test, output):
    """As testlib, Kattis and CMS see the verdict."""
    Path("out").write_text(output)
    answer = test.with_suffix(".ans")
    cms = run("--cms", test, answer, "out")
    return (
        run(test, "out", answer).returncode,
        run(test, answer, "./", stdin=output.encode()).returncode,
        (cms.returncode, cms.stdout),
    )


@pytest.mark.parametrize(("making", "judging", "accepted"), KINDS)
def test_the_programs_agree_with_the_judge(fewest, program, making, judging, accepted):
    tests = package(fewest, making, judging)
    checker = Path("p/output_validators/checker/checker.cpp")

    def check(*arguments, **options):
        return program(checker, *arguments, **options)

    def verdict(source, test):
        Path("out").write_bytes(program(source, stdin=test.read_bytes()).stdout)
        return check(test, "out", test.with_suffix(".ans")).returncode

    assert {test.parent.name for test in tests} == {"sample", "secret"}
    assert len({test.read_text() for test in tests}) == len(tests)
    plans = {}
    for test in tests:
        validator = Path("p/input_validators/validator/validator.cpp")
        assert program(validator, stdin=test.read_bytes()).returncode == 42
        assert program(validator, stdin=test.read_bytes()[:-1]).returncode == 43
        assert verdict(Path(f"p/submissions/accepted/{accepted}.cpp"), test) == 0
        plans[test] = Path("out").read_text()
        assert (
            fewest("judge", test, "out", test.with_suffix(".ans"), *judging.split()).returncode == 0
        )
    for greedy in Path("p/submissions").glob("wrong_answer/*"):
        assert any(verdict(greedy, test) == 1 for test in tests)

    seen = set()
    for test in (max(tests, key=lambda test: len(plans[test])), tests[-1]):
        for output in set(outputs_around(plans[test])):
            codes = exit_codes(check, test, output)
            code = fewest("judge", test, "out", *judging.split()).returncode
            assert codes == (code, 43 if code else 42, (0, b"0.0\n" if code else b"1.0\n")), output
            seen.add(code)
    assert seen == {0, 1, 2}


def test_the_checker_builds_alone_and_serves_each_caller(fewest):
    tests = package(fewest, "swaps --to words.csv --require-moves --title A_&_é")
    checker = compiled(Path("p/output_validators/checker/checker.cpp").read_text(), "./checker")

    def run(*arguments, stdin=b""):
        return subprocess.run([checker, *arguments], input=stdin, capture_output=True, check=False)

    test, answer = tests[0], tests[0].with_suffix(".ans")
    plan = answer.read_text()
    assert exit_codes(run, test, plan) == (0, 42, (0, b"1.0\n"))
    assert exit_codes(run, test, plan.split()[0]) == (1, 43, (0, b"0.0\n"))
    assert Path("judgemessage.txt").read_text() == "wrong answer the moves are missing\n"
    assert run(test, "out", answer, "report").returncode == 1
    assert Path("report").read_text() == "the moves are missing"
    assert run(test, answer, answer, "report", "-appes").returncode == 0
    assert '<result outcome = "accepted">' in Path("report").read_text()
    Path("correct_output.txt").write_text(plan)
    assert run(test, "correct_output.txt", "out").stderr.startswith(b"translate:wrong\n")
    assert (run(test, "absent", answer).returncode, run("absent", answer, answer).returncode) == (
        2,
        3,
    )

    for too_high in ("9", "-1"):
        answer.write_text(too_high)
        assert exit_codes(run, test, plan) == (3, 3, (3, b""))
    assert "a plan of" in Path("judgeerror.txt").read_text()
    assert Path("p/problem.yaml").read_text() == 'name: "A_&_é"\nvalidation: custom\n'
    statement = Path("p/problem_statement/problem.en.tex").read_text()
    for part in (
        r"\problemname{A\_\&\_é}",
        r"\texttt{2 a b}",
        "between double quotes",
        "Then print",
    ):
        assert part in statement


def test_a_greedy_solution_is_included_and_a_missing_accepted_one_is_named(fewest):
    Path("goal.txt").write_text("aabbcc\nabcabc\nccabba\nbacbca\ncbacab\nabcacb\n" * 6)
    request = ["generate", "swaps", "--to=goal.txt", "--only=rows", "--moves=2", "--package=p"]
    assert "add your own to submissions/accepted" in fewest(*request).stderr
    assert [folder.name for folder in Path("p/submissions").iterdir()] == ["wrong_answer"]
    assert "there already" in fewest.refusal(*request)


@pytest.mark.parametrize(
    ("options", "code", "cause"),
    [
        (["folds", "--size=2", "--moves=9"], 1, "p: not written"),
        (["swaps", "--to=chessboard", "--to=prism", "--size=6", "--moves=1"], 2, "one statement"),
        (["folds", "--size=2", "--moves=2", "--title", "a\nb"], 2, "one line"),
    ],
)
def test_no_package_is_left_half_made(fewest, options, code, cause):
    result = fewest("generate", *options, "--package=p")
    assert (result.returncode, os.listdir()) == (code, ["examples"])
    assert cause in result.stderr
