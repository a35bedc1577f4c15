#!/usr/bin/env python3
"""option_types.py PROGRAM: writes the table of options as types, and as a page of the manual."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

Row = dict[str, Any]
ROOT = Path(__file__).resolve().parents[1]
NOTE = "Written by scripts/option_types.py from the table of options."
# Python's own names, its arguments that may stand by position, and the options that take a pair.
RENAMED = {"any": "any_plan", "pin": "pins"}
POSITIONAL = {
    "swaps": {"symmetric", "time_limit"},
    "folds": {"widths", "heights", "layers", "allowance", "time_limit"},
}
PAIRS = {"size", "moves", "cover"}


def rows_of(rows: list[Row], *verbs: str) -> list[Row]:
    own = [r for r in rows if set(verbs) & set(r["verbs"]) and r["use"] != "command_only"]
    return list({row["name"]: row for row in own}.values())


def choices(row: Row, between: str) -> str:
    return between.join(f'"{word}"' for word in row["takes"].split("|"))


def python_type(row: Row) -> str:
    if row["name"] == "along":
        return "Any"
    if row["name"] in PAIRS:
        return "int | tuple[int, int]"
    return {
        "count": "int",
        "seconds": "float",
        "text": "str | float | Decimal",
        "choice": f"Literal[{choices(row, ', ')}]",
        "list": "Iterable[Any]",
    }.get(row["type"], "bool")


def python_types(rows: list[Row]) -> str:
    text = f'"""{NOTE}"""\n\nfrom collections.abc import Iterable\nfrom decimal import Decimal\n'
    text += "from typing import Any, Literal, TypedDict\n"
    for verbs in (["swaps"], ["folds"], ["leaflet"], ["generate swaps", "generate folds"]):
        text += f"\n\nclass {verbs[0].split()[0].title()}Options(TypedDict, total=False):\n"
        for row in rows_of(rows, *verbs):
            if row["name"] not in POSITIONAL.get(verbs[0], set()):
                text += f"    {RENAMED.get(row['name'], row['name'])}: {python_type(row)} | None\n"
    return text


def script_types(rows: list[Row]) -> str:
    text = f"// {NOTE}\n"
    reading = [row for row in rows_of(rows, "swaps", "folds") if row["use"] == "reading"]
    for name, is_rule in (("Rules", True), ("ReadOptions", False)):
        text += f"\nexport interface {name} {{\n"
        for row in reading:
            if (row["task"] == "Change the rules") == is_rule:
                kinds = {"count": "number", "text": "string", "choice": choices(row, " | ")}
                if row["help"] and row["name"] != "format":
                    text += f"  /** {row['help']}. */\n"
                kind = "number[][]" if row["name"] == "along" else kinds.get(row["type"], "boolean")
                text += f"  {row['name']}?: {kind};\n"
        text += "}\n"
    return text


def reference_page(rows: list[Row]) -> str:
    text = f"<!-- {NOTE} -->\n# Options\n\n"
    text += "Each command's `--help` lists those that it takes. `--no-` turns a choice off.\n"
    tasks: dict[str, list[Row]] = {}
    for row in rows:
        if row["verbs"] and row["use"] != "library_only":
            tasks.setdefault(row["task"], []).append(row)
    for task, own in tasks.items():
        flags = [
            f"`--{'[no-]' * (row['type'] == 'yes_or_no')}{row['name'].replace('_', '-')}"
            + f" {row['takes']}".rstrip()
            + "`"
            for row in own
        ]
        text += f"\n## {task}\n\n"
        if not any(row["help"] for row in own):
            text += ", ".join(flags) + "\n"
        for flag, row in zip(flags, own, strict=True):
            text += f"- {flag}: {row['help']}\n" if row["help"] else ""
    return text


def files(program: str) -> dict[Path, str]:
    rows = json.loads(subprocess.check_output([program, "--about"]))["options"]
    return {
        ROOT / "python/fewest/_options.py": python_types(rows),
        ROOT / "docs/options.md": reference_page(rows),
        ROOT / "studio/module/options.d.ts": script_types(rows),
    }


if __name__ == "__main__":
    for path, content in files(sys.argv[1]).items():
        path.write_text(content)
