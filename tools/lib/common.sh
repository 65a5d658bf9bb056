# shellcheck shell=bash
# Paths, messages and installers that every command shares. Sourcing it moves to the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
cache="${XDG_CACHE_HOME:-$HOME/.cache}/snake"
cores="$(getconf _NPROCESSORS_ONLN)"

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }
is_debian() { grep -qsx ID=debian /etc/os-release; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Prints the comment that opens the calling script.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "tools/${0##*/}"; }

bad_usage() {
  usage >&2
  exit 2
}

# cached NAME COMMAND...: has COMMAND fill the folder $cache/NAME, given as its last argument.
# The marker is written last, so an interrupted download is simply done again.
cached() {
  local folder="$cache/$1"
  shift
  [[ -e "$folder/.complete" ]] && return
  mkdir -p "$cache" && rm -rf "$folder" && "$@" "$folder" && touch "$folder/.complete"
}

download_micromamba() {
  local platform
  case "$(uname -sm)" in
    "Linux x86_64") platform=linux-64 ;;
    "Linux aarch64") platform=linux-aarch64 ;;
    "Darwin x86_64") platform=osx-64 ;;
    "Darwin arm64") platform=osx-arm64 ;;
    *) return 1 ;;
  esac
  say "Downloading micromamba"
  curl -fL --create-dirs -o "$1/micromamba" \
    "https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0/micromamba-$platform" &&
    chmod +x "$1/micromamba"
}

create_conda_prefix() {
  local packages=("${@:1:$#-1}") prefix="${*: -1}" installer
  if ! installer="$(command -v micromamba || command -v conda)"; then
    cached micromamba download_micromamba || return
    installer="$cache/micromamba/micromamba"
  fi
  say "Installing ${packages[*]} from conda-forge (once)"
  "$installer" create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge \
    "${packages[@]}" >&2
}

# from_conda NAME PACKAGE...: installs the packages in $cache/NAME.
from_conda() { cached "$1" create_conda_prefix "${@:2}"; }

# from_debian PACKAGE...: installs whichever of the system packages are missing.
from_debian() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [[ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" == installed ]] && return
  if ((EUID != 0)); then
    have sudo || fail "please ask an administrator to run: apt-get install $*"
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing system packages: $*"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# at_least VERSION COMMAND: whether the first number that COMMAND --version prints is new enough.
at_least() {
  local found
  have "$2" || return
  found="$("$2" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)+' | sed -n 1p)"
  printf '%s\n' "$1" "$found" | sort -CV
}

need_cmake() {
  at_least 3.25 cmake && have ninja && return
  from_conda cmake-3.31 cmake=3.31 ninja
  PATH="$cache/cmake-3.31/bin:$PATH"
}

need_node() {
  at_least 20 node && return
  from_conda node-22 nodejs=22
  PATH="$cache/node-22/bin:$PATH"
}

# For the example bot in the manual.
need_python() {
  have python3 && return
  from_conda python-3 python=3
  PATH="$cache/python-3/bin:$PATH"
}

need_node_packages() {
  need_node
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    say "Installing npm packages"
    npm ci --no-audit --no-fund --loglevel=error >&2
    cp package-lock.json node_modules/.installed-lock
  fi
  PATH="$PWD/node_modules/.bin:$PATH"
}

# g++ 11, for one, accepts C++23 as a flag but has no <expected>.
compiles_expected() {
  printf '#include <expected>\nstd::expected<int, int> answer;\n' |
    "$1" -std=c++2b -fsyntax-only -x c++ - 2>/dev/null
}

need_compiler() {
  compiles_expected "${CXX:-c++}" && return
  from_conda clang-22 clangxx=22.1.0 compiler-rt=22.1.0
  export CXX="$cache/clang-22/bin/clang++"
}

need_tool_libraries() {
  from_conda cli11-2.7 cli11=2.7
  from_conda nlohmann-json-3.12 nlohmann_json=3.12
  export CLI11_ROOT="$cache/cli11-2.7" nlohmann_json_ROOT="$cache/nlohmann-json-3.12"
}

# The tests compile the sources four ways, and a fresh clone can reuse the last one's work. Every
# build uses it, since a change of launcher would start that build again.
use_compiler_cache() {
  from_conda ccache-4 ccache=4 || return 0
  export CCACHE_DIR="$cache/objects" CCACHE_BASEDIR="$PWD" CCACHE_MAXSIZE=1G
  export CMAKE_CXX_COMPILER_LAUNCHER="$cache/ccache-4/bin/ccache"
}

# build_native NAME TARGET [CMAKE_OPTION...]: builds TARGET in build/NAME.
build_native() {
  need_cmake
  need_compiler
  need_tool_libraries
  use_compiler_cache
  say "Building $2 in build/$1"
  cmake -S . -B "build/$1" -G Ninja --log-level=WARNING "${@:3}" >/dev/null
  cmake --build "build/$1" --target "$2" --parallel "$cores" >&2
}

build_tool() { build_native native snake -DBUILD_TESTING=OFF; }
