# The Debian packages that each job needs, and how to install and build. Sourced by the scripts.
# All that it prints goes to standard error, which leaves standard output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

app_packages=(
  g++ cmake ninja-build pkgconf
  libeigen3-dev libfmt-dev libtbb-dev libhwy-dev libbullet-dev
  libassimp-dev libtinygltf-dev libstb-dev libwebp-dev libmeshoptimizer-dev
  libyaml-cpp-dev libicu-dev nlohmann-json3-dev libcli11-dev
  libepoxy-dev libglfw3-dev libx11-dev libimgui-dev fonts-dejavu-core
  libgl1 libegl1 libgl1-mesa-dri libopenxr-dev libopenal-dev libsndfile1-dev
  flite1-dev libpocketsphinx-dev libsphinxbase-dev pocketsphinx-en-us
  libopencv-contrib-dev libturbojpeg0-dev libpng-dev ffmpeg debian-archive-keyring
)
test_packages=(catch2 libembree-dev liboctomap-dev librecast-dev python3-pytest xvfb xdotool imagemagick
  octomap-tools python3-numpy python3-pil zsh fish)
packaging_packages=(dpkg-dev file)
monado_packages=(debootstrap iproute2)
python_packages=(python3-dev python3-venv git strace)
lint_packages=(clang-format-22 clang-tidy-22)

is_root() { [ "$(id -u)" = 0 ]; }

# install_packages PURPOSE PACKAGE...: installs those that are missing, by sudo if need be.
install_packages() {
  local purpose=$1 package missing=() as_root=()
  shift
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu: $purpose needs what they call $*" >&2
    return
  fi
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) = installed* ]] ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing, for $purpose: ${missing[*]}" >&2
  if ! is_root; then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    echo "That needs root, so apt-get is run through sudo." >&2
    as_root=(sudo)
  fi
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3)
  # One stale source need not stop the install.
  "${apt[@]}" update >&2 || true
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
}

fetch_openxr_headers() {
  "$root/scripts/openxr_headers" ||
    echo "There are no newer OpenXR headers to be had, so body tracking is left out." >&2
}

venv=$root/build-python
python_options=(-DUMWELT_PYTHON=ON "-DPython_EXECUTABLE=$venv/bin/python")

install_python_requirements() {
  [ -e "$venv/bin/pip" ] || /usr/bin/python3 -m venv "$venv"
  "$venv/bin/pip" install --quiet --no-compile --disable-pip-version-check \
    -r "$root/scripts/requirements.txt" >&2
}

# configure [CMAKE OPTION]...: sets build/ up, keeping whatever was chosen for it before.
configure() {
  if [ ! -e "$root/build/CMakeCache.txt" ]; then
    cmake -S "$root" --preset app --log-level=WARNING "$@" >&2
  elif [ $# -gt 0 ] || ! [ -e "$root/build/build.ninja" -o -e "$root/build/Makefile" ]; then
    cmake -S "$root" -B "$root/build" --log-level=WARNING "$@" >&2
  fi
}

build() { cmake --build "$root/build" --parallel "$(nproc)" --target "$@" >&2; }
