"""Every `console` block of the docs is run, and must print what it shows."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```console" in p.read_text()], ids=lambda p: p.name
)
def test_commands_print_what_the_docs_show(fewest, page):
    Path("build").symlink_to(Path(fewest.path).parent)
    environment = {**os.environ, "PATH": f"{Path(fewest.path).parent}:{os.environ['PATH']}"}
    for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.S):
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
            result = subprocess.run(
                ["bash", "-c", command],
                capture_output=True,
                text=True,
                env=environment,
                check=False,
            )
            assert result.stdout + result.stderr == shown, command
    for picture in Path().glob("*.svg"):
        if (kept := ROOT / "docs" / "pictures" / picture.name).exists():
            assert picture.read_text() == kept.read_text()


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    for page in [*PAGES, ROOT / "CONTRIBUTING.md", ROOT / "examples" / "README.md"]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            assert not anchor or anchor in anchors_in(target), (page, path, anchor)
