"""pip builds the package from the libraries of build/, which cmake/reuse.cmake checks."""

import os
import re
import shutil
import subprocess
import sys
from importlib.resources import files

import pytest

import umwelt
from tests.e2e.program import PATIENCE_S, ROOT

REUSE = f"--config-settings=cmake.define.UMWELT_REUSE_BUILD={ROOT / 'build'}"
TRIAL = """
import gymnasium, importlib.resources, sys, umwelt
assert umwelt.__file__.startswith(sys.prefix), umwelt.__file__
assert (importlib.resources.files("umwelt") / "py.typed").is_file()
assert (importlib.resources.files("umwelt") / "_core.pyi").is_file()
gymnasium.make("umwelt/Find-v0").reset(seed=0)
umwelt.parallel_env("hide_and_seek").reset(seed=0)
with umwelt.Simulation("doors", 3, out="run") as simulation:
    simulation.run(25)
print(umwelt.load_run("run").summary["hash"])
print(open("/proc/self/maps").read())
"""


def run(*command, cwd, succeeds=True, **changes):
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"} | changes
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=PATIENCE_S,
    )
    assert (done.returncode == 0) == succeeds, done.stdout
    return done.stdout


def pip(*arguments, **options):
    return run(sys.executable, "-m", "pip", *arguments, **options)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed: all that a user who clones it would have."""
    folder = tmp_path_factory.mktemp("repository")
    run("git", "init", "-q", cwd=folder)
    run("git", "--work-tree", ROOT, "add", "-A", cwd=folder)
    who = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    run("git", *who, "commit", "-qm", "Test", cwd=folder)
    run("git", "checkout", "-q", ".", cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_installs_into_a_clean_environment_and_runs_elsewhere(source, repository, tmp_path):
    what = f"git+{repository.as_uri()}"
    if source == "wheel":
        said = pip("wheel", "-v", "--no-deps", REUSE, repository, cwd=tmp_path)
        assert "Linking CXX" in said and not re.search(r"umwelt_sim.dir/(Unity|simulation)", said)
        (what,) = tmp_path.glob(f"umwelt-{umwelt.__version__}-*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", "clean", cwd=tmp_path)
    python = tmp_path / "clean/bin/python"
    pinned = ["--constraint", ROOT / "scripts/requirements.txt"]
    pip("--python", python, "install", "--no-compile", REUSE, *pinned, what, cwd=tmp_path)

    printed, maps = run(python, "-c", TRIAL, cwd=tmp_path).split("\n", 1)
    assert printed == umwelt.Simulation("doors", 3).run(25)["hash"]
    assert str(ROOT) not in maps
    assert not re.findall(r"lib(GL|EGL|epoxy|glfw|openal|openxr|opencv)", maps)


def test_a_build_of_other_sources_is_not_reused(repository, tmp_path):
    shutil.copytree(repository, tmp_path / "changed", ignore=shutil.ignore_patterns(".git"))
    with (tmp_path / "changed/core/time.hpp").open("a") as file:
        file.write("\n")
    reuse = f"-DUMWELT_REUSE_BUILD={ROOT / 'build'}"
    said = run("cmake", "-Schanged", "-Bbuild", "-DSKBUILD=2", reuse, cwd=tmp_path, succeeds=False)
    assert "its sources are not these" in " ".join(said.split())


def test_a_library_that_is_missing_at_build_is_named(tmp_path):
    hidden = {"PKG_CONFIG_LIBDIR": str(tmp_path)}
    command = ["cmake", "-S", ROOT, "-B.", "-DSKBUILD=2", "-DCMAKE_DISABLE_FIND_PACKAGE_bullet=ON"]
    said = run(*command, cwd=tmp_path, succeeds=False, **hidden)
    assert re.search(r"sudo apt-get install .*libbullet-dev", said)
    assert "libeigen3-dev" not in said, "CMake finds that without pkg-config"


@pytest.mark.parametrize(
    ("library", "package"), [(b"libBulletDynamics", "libbullet-dev"), (b"libtbb", "libtbb-dev")]
)
def test_a_library_that_is_missing_at_import_is_named(library, package, tmp_path):
    shutil.copytree(str(files("umwelt")), tmp_path / "umwelt")
    for module in (tmp_path / "umwelt").glob("*.so"):
        module.write_bytes(module.read_bytes().replace(library + b".so.", library + b".no."))
    said = run(sys.executable, "-c", "import umwelt", cwd=tmp_path, succeeds=False)
    assert "ImportError" in said and f"sudo apt-get install {package}" in said


def test_the_stubs_are_true_of_the_module():
    from umwelt import _core

    stub = (ROOT / "python/umwelt/_core.pyi").read_text()
    tops = re.findall(r"^(?:def |class )?(\w+)[(:]", stub, re.MULTILINE)
    methods = re.findall(r"^    def ([a-z]\w*)", stub, re.MULTILINE)
    real = {name: part for name, part in vars(_core).items() if name[0] != "_"}
    classes = [part for part in real.values() if isinstance(part, type)]
    assert sorted(tops) == sorted(real)
    assert sorted(methods) == sorted(n for one in classes for n in vars(one) if n[0] != "_")
