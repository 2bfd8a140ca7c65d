from pathlib import Path

from check_includes import find_faults, read_includes

ROOT = Path(__file__).resolve().parents[2]


def faults_in(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return list(find_faults(root))


def test_the_project_keeps_its_order():
    assert "core/geometry.hpp" in read_includes(ROOT)["core/input.hpp"]
    assert list(find_faults(ROOT)) == []


def test_a_folder_may_not_include_one_above_or_beside_it(tmp_path):
    files = {
        "core/a.hpp": '#include <vector>\n#include "../sim/b.hpp"\n',
        "sim/b.hpp": '#include "core/a.hpp"\n',
        "render/c.hpp": "",
        "xr/d.cpp": "#  include <render/c.hpp>\n",
    }
    assert faults_in(tmp_path, files) == [
        "core/a.hpp: includes sim/b.hpp, which is not below core/",
        "xr/d.cpp: includes render/c.hpp, which is not below xr/",
    ]


def test_a_mind_may_not_reach_the_world_through_another_header(tmp_path):
    files = {
        "world/truth.hpp": "",
        "perception/vision/sight.hpp": '#include "world/truth.hpp"\n#include "percept.hpp"\n',
        "perception/vision/percept.hpp": '#include "perception/vision/percept.hpp"\n',
        "perception/memory/honest.cpp": '#include "perception/vision/percept.hpp"\n',
        "actors/mind/cheat.cpp": '#include "perception/vision/sight.hpp"\n',
    }
    assert faults_in(tmp_path, files) == [
        "actors/mind/cheat.cpp: reaches the world by perception/vision/sight.hpp -> world/truth.hpp"
    ]


def test_two_types_may_share_a_name_only_in_different_namespaces(tmp_path):
    files = {
        "core/a.hpp": "namespace umwelt {\nstruct Skin {\n};\n}  // namespace umwelt\n",
        "body/b.hpp": "namespace umwelt {\nclass Skin : Base {\n};\n}  // namespace umwelt\n",
        "body/c.cpp": "namespace umwelt {\nnamespace {\nstruct Skin {\n",
        "xr/d.hpp": "namespace umwelt::xr {\nstruct Skin {\n",
    }
    assert faults_in(tmp_path, files) == ["body/b.hpp: defines umwelt::Skin, as core/a.hpp does"]
