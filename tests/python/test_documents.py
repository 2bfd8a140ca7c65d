import re

import pytest

from tests.e2e.program import ROOT
from tests.e2e.program import umwelt as program


@pytest.mark.parametrize("page", ["python.md", "environments.md", "ray.md"])
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs" / page).read_text()
    examples = re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert examples
    exec(compile("\n".join(examples), page, "exec"), {})
    for folder in re.findall(r"`umwelt replay (\S+)`", text):
        assert "matches the recording" in program("replay", folder)


def test_the_page_installs_every_system_package():
    rows = (ROOT / "python/umwelt/system_packages.txt").read_text().splitlines()
    packages = {row.split()[0] for row in rows} - {"#"}
    assert packages <= set((ROOT / "docs/python.md").read_text().split())
