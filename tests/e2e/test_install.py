"""What `cmake --install` and CPack give, used as an outsider would."""

import re
import shutil

import pytest

from tests.e2e.program import ROOT, RunFolder, umwelt


def shell(program, *arguments, cwd=None, code=0):
    return umwelt(*arguments, code=code, program=program, cwd=cwd)


def hash_in(output):
    return re.findall(r"hash (\w{16})", output)[0]


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Installed in one place, and then moved."""
    folder = tmp_path_factory.mktemp("install")
    shell("cmake", "--install", ROOT / "build", "--prefix", folder / "first")
    return (folder / "first").rename(folder / "mövéd here")


@pytest.fixture(scope="module")
def sentry(prefix):
    source = shutil.copytree(prefix / "share/doc/umwelt/examples/sentry", prefix.parent / "sentry")
    shell("cmake", "-S.", "-Bbuild", "-GNinja", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=source)
    assert "-ffp-contract=off" in shell("cmake", "--build", "build", "-v", cwd=source)
    return source


def test_the_program_runs_from_a_moved_prefix_that_names_no_tree(prefix, tmp_path):
    arguments = ["run", "--mode", "headless", "--seconds", 1]
    installed = shell(prefix / "bin/umwelt", *arguments, cwd=tmp_path)
    assert hash_in(installed) == hash_in(umwelt(*arguments))
    for file in prefix.glob("lib*/**/*.cmake"):
        assert str(ROOT) not in file.read_text() and "/first" not in file.read_text()
    for file in [prefix / "bin/umwelt", *prefix.glob("lib*/**/libumwelt.so")]:
        assert "PATH" not in shell("readelf", "--dynamic", file)


def test_the_library_exports_its_one_function_and_the_portable_ones(prefix):
    (library,) = prefix.glob("lib*/**/libumwelt.so")
    exported = shell("nm", "-DC", "--defined-only", "--format=just-symbols", library).splitlines()
    portable = re.findall(r"^float (\w+f)\(", (ROOT / "core/portable_math.cpp").read_text(), re.M)
    assert {name.split("(")[0] for name in exported} == {"umwelt::api::run_command_line", *portable}


def test_an_outside_behaviour_acts_on_what_she_sees_and_replays(sentry):
    def run(*arguments, code=0):
        return shell("build/sentry", *arguments, cwd=sentry, code=code)

    run("run", "gate.yaml", "--mode", "headless", "--out", "seen")
    seen = RunFolder(sentry / "seen")
    saw = seen.events(actor="ada", event="saw", what="user")[0]
    (said,) = seen.events(actor="ada", event="said")
    (done,) = seen.events(actor="ada", event="done", what="patrol")
    assert 7 < saw["t"] < said["t"] < done["t"] and done["reason"] == "challenged user"
    along = [x for x, _, _ in seen.track("ada")]
    assert min(along[along.index(max(along)) :]) < -2.5 < -0.5 < max(along), "she went to and fro"
    assert "matches" in run("replay", "seen", "--threads", 1)
    assert "Played back" in umwelt("replay", seen.path, "--poses")

    assert "gate.yaml" in run("check", "gate.yaml")
    assert "needs `to`" in run(
        "check", "gate.yaml", "--set", "actors.ada.do=[patrol: {from: [0,0,0]}]", code=2
    )
    assert "no task `patrol`" in umwelt("check", sentry / "gate.yaml", code=2)

    (sentry / "study.yaml").write_text("format: 1\nscene: gate.yaml\nseconds: 0.2\nseeds: 2\n")
    assert "2 of 2 trials" in run("experiment", "study.yaml", "--out", "study")


def test_an_outside_program_simulates_as_ours_does(sentry):
    arguments = ["run", "doors", "--mode", "headless", "--seconds", 8]
    assert hash_in(shell(sentry / "build/sentry", *arguments)) == hash_in(umwelt(*arguments))


def test_the_package_holds_it_all_and_depends_on_what_is_not_linked(tmp_path):
    quick = ["-D", "CPACK_DEBIAN_COMPRESSION_TYPE=gzip"]
    shell("cpack", "--config", ROOT / "build/CPackConfig.cmake", "-B", tmp_path, *quick)
    (package,) = tmp_path.glob("umwelt_*.deb")
    depends = set(re.findall(r"[\w.+-]+", shell("dpkg-deb", "--field", package, "Depends")))
    assert {"ffmpeg", "fonts-dejavu-core", "pocketsphinx-en-us", "libegl1", "libopenal1"} <= depends
    files = shell("dpkg-deb", "--contents", package)
    for name in [
        "bin/umwelt",
        "include/umwelt/umwelt.hpp",
        "share/applications/umwelt.desktop",
        "share/bash-completion/completions/umwelt",
        "share/doc/umwelt/copyright",
        "share/zsh/vendor-completions/_umwelt",
    ]:
        assert f"./usr/{name}\n" in files
