# shellcheck shell=bash
# Finds or installs Emscripten and the source of its SDL2 port.
# shellcheck source=tools/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

emscripten_version=4.0.9

install_emsdk() {
  say "Installing Emscripten $emscripten_version with emsdk (once)"
  git clone --quiet --depth 1 https://github.com/emscripten-core/emsdk.git "$1" &&
    "$1/emsdk" install "$emscripten_version" && "$1/emsdk" activate "$emscripten_version"
}

# Private lists leave the system's apt set-up alone and need no root.
# Trixie's is the first SDL source package with every file that the port lists.
fetch_debian_sdl() {
  local mirror keyring=/usr/share/keyrings/debian-archive-keyring.gpg
  local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$1/apt/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$1/apt/lists" -o "Dir::Cache=$1/apt" -o "APT::Sandbox::User=$(id -un)")
  # shellcheck disable=SC2016 # apt expands these itself
  mirror="$(apt-get indextargets --no-release-info --format '$(REPO_URI)' \
    "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" | sed -n 1p)"
  say "Fetching SDL2 from Debian's source package (once)"
  mkdir -p "$1/apt/lists/partial" "$1/sdl2" &&
    echo "deb-src [signed-by=$keyring] $mirror trixie main" >"$1/apt/sources.list" &&
    "${apt[@]}" update >&2 &&
    (cd "$1/apt" && "${apt[@]}" source --download-only libsdl2 >&2) &&
    tar -xf "$1"/apt/libsdl2_*.orig.tar.?z -C "$1/sdl2" --strip-components=1 \
      --wildcards --no-wildcards-match-slash '*/src' '*/include' &&
    rm -r "$1/apt"
}

# Changes PATH, and conda's prefix brings its own node, python and clang: call it in a subshell.
use_emscripten() {
  if at_least "$emscripten_version" emcc; then
    say "Using $(command -v emcc)"
  elif from_conda "emscripten-$emscripten_version" "emscripten=$emscripten_version" &&
    from_conda binaryen-121 binaryen=121; then
    # The Binaryen that conda's Emscripten depends on is too old for optimised links.
    export EM_BINARYEN_ROOT="$cache/binaryen-121" EMCC_SKIP_SANITY_CHECK=1
    PATH="$cache/emscripten-$emscripten_version/bin:$PATH"
  else
    cached "emsdk-$emscripten_version" install_emsdk || fail "could not install Emscripten"
    # shellcheck source=/dev/null
    EMSDK_QUIET=1 source "$cache/emsdk-$emscripten_version/emsdk_env.sh"
  fi
  # Elsewhere the port downloads its own source.
  if is_debian && cached sdl2-trixie fetch_debian_sdl; then
    export EMCC_LOCAL_PORTS="sdl2=$cache/sdl2-trixie/sdl2"
  fi
}

# build_web TARGET: builds TARGET in build/web.
build_web() (
  need_cmake
  need_node_packages
  use_compiler_cache
  use_emscripten
  say "Building $1 in build/web (the first build also compiles SDL and libc++: about four minutes)"
  emcmake cmake -S . -B build/web -G Ninja --log-level=WARNING >/dev/null
  # The port mentions its local source on every call.
  cmake --build build/web --target "$1" --parallel "$cores" 2>&1 | sed '/^ports:WARNING/d' >&2
)
