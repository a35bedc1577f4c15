"""What the program links."""

import os
import subprocess
from pathlib import Path


def test_no_part_of_cliquer_is_linked():
    """It is under the GPL."""
    program = os.environ["FEWEST"]
    libraries = subprocess.run(["ldd", program], capture_output=True, text=True, check=True).stdout
    assert "libfmt" in libraries
    assert "cliquer" not in libraries
    assert b"clique_find" not in Path(program).read_bytes()
