"""The kept schemas take what we ship and show, and refuse what the readers refuse."""

import json
import re
from pathlib import Path
from typing import Any

import jsonschema
import pytest
import yaml

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "assets/data"


class Loader(yaml.SafeLoader):
    """As editors read YAML: in 1.2, `on` is a word and 1e3 a number."""


Loader.yaml_implicit_resolvers = {
    first: [(tag, form) for tag, form in forms if first not in "oOyYnN" or "bool" not in tag]
    for first, forms in yaml.SafeLoader.yaml_implicit_resolvers.items()
}
Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^-?[\d.]+e-?\d+$"), list("-0123456789")
)


def schema_of(kind: str) -> Any:
    return json.loads((ROOT / f"docs/schemas/{kind}.schema.json").read_text())


def mistakes_in(text: str, kind: str) -> list[str]:
    validator = jsonschema.Draft7Validator(schema_of(kind))
    errors = validator.iter_errors(yaml.load(text, Loader))
    return [f"{error.json_path}: {error.message[-200:]}" for error in errors]


@pytest.mark.parametrize(("kind", "shipped"), [("scene", "scenes"), ("experiment", "studies")])
def test_what_is_shipped_is_valid(kind, shipped):
    jsonschema.Draft7Validator.check_schema(schema_of(kind))
    seeds = (ROOT / "tests/fuzz/inputs" / kind).glob("*.yaml")
    files = [*(DATA / shipped).glob("*.yaml"), *(f for f in seeds if "found_" not in f.name)]
    assert len(files) > 3
    for file in files:
        assert mistakes_in(file.read_text(), kind) == [], file


def test_the_scenes_in_the_docs_are_valid():
    parts = {"things", "actors", "user", "timeline", "crowds", "flocks", "room", "grid", "light"}
    checked = 0
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        for text in re.findall(r"^```yaml\n(.*?)^```", page.read_text(), re.M | re.S):
            if parts & set(re.findall(r"^(\w+):", text, re.M)):
                assert mistakes_in(text, "scene") == [], page
                checked += 1
    assert checked > 10


@pytest.mark.parametrize(
    "text",
    [
        "thngs: []",
        "things: [{name: a}]",
        "things: [{name: a, sphere: -1}]",
        "things: [{name: a, prop: tabel}]",
        "actors: [{name: a, height: 170}]",
        "actors: [{name: a, do: [{walk: [0, 0, 1]}]}]",
        "actors: [{name: a, do: [{fetch: {to: table}}]}]",
        "actors: [{name: a, do: [{wait_until: {see: a}}]}]",
        "timeline: [{time: 1, sound: bell}]",
    ],
)
def test_a_mistake_is_found(text):
    assert mistakes_in(text, "scene")
