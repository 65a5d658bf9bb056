# shellcheck shell=bash
# The checks that tools/test runs.
# shellcheck source=tools/lib/emscripten.sh
source "$(dirname "${BASH_SOURCE[0]}")/emscripten.sh"
source tools/lib/browsers.sh

# Pinned, because each release formats and warns a little differently.
checkers="$cache/checks-22/bin"
need_checkers() {
  from_conda checks-22 clang-tools=22.1.0 clangxx=22.1.0 compiler-rt=22.1.0 shellcheck=0.11.0 \
    actionlint=1.7.12
}

need_doctest() {
  from_conda doctest-2.5 doctest=2.5
  export doctest_ROOT="$cache/doctest-2.5"
}

sanitized=(-DSNAKE_SANITIZERS="address,undefined" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O1
  -DCMAKE_COMPILE_WARNING_AS_ERROR=ON)

plain_clang=(-DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O1)

run_unit_tests() {
  [[ -e /usr/include/doctest/doctest.h ]] || need_doctest
  build_native sanitized unit_tests "${sanitized[@]}"
  say "Running the unit tests under ASan and UBSan"
  ctest --test-dir build/sanitized --output-on-failure --parallel "$cores" --no-tests=error
}

run_tool_tests() {
  build_tool
  need_node
  need_python
  say "Running the native tool's tests"
  node --test --test-reporter=spec tests/cli/*.test.js
}

# build_with_clang NAME TARGET [CMAKE_OPTION...]
build_with_clang() {
  need_checkers
  need_doctest
  CXX="$checkers/clang++" build_native "$@"
}

# Recorded runs must end alike under g++ and clang. The browser tests cover wasm.
run_recorded_runs_with_clang() {
  build_with_clang clang recorded_runs_test "${plain_clang[@]}"
  build/clang/recorded_runs_test
}

project_files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

# tidy ARGUMENT...: checks each file named on standard input.
tidy() {
  xargs -0 -I FILE -P "$cores" tools/lib/tidy "$checkers" "$cache/tidied" FILE "$@" 2>&1 |
    sed '/ generated\.$/d'
}

# It needs the web build, for the engine's types and SDL's headers.
run_linters() {
  need_checkers
  need_node_packages
  say "Checking format, TypeScript and scripts"
  project_files '*.cpp' '*.h' | xargs -0 "$checkers/clang-format" --dry-run --Werror
  biome ci --error-on-warnings --colors=off
  tsc -p web
  tsc -p web/worker
  tsc -p tools
  project_files .ci/run 'tools/*' ':!*.js' ':!*.json' ':!*.cmake' | xargs -0 "$checkers/shellcheck" -x
  "$checkers/actionlint" -shellcheck "$checkers/shellcheck" .github/workflows/*.yml

  say "Running clang-tidy (about six minutes, less for files that have passed before)"
  build_with_clang clang snake_board "${plain_clang[@]}"
  project_files '*.cpp' ':!src/platform' ':!tests/bench/wasm' | tidy -p build/clang
  local sysroot
  sysroot="$(use_emscripten 2>/dev/null && em-config CACHE)/sysroot"
  project_files 'src/platform/*.cpp' 'tests/bench/wasm/*.cpp' |
    tidy -- -std=c++23 -Isrc -fno-exceptions --target=wasm32-unknown-emscripten --no-default-config \
      --sysroot="$sysroot" -isystem "$sysroot/include/compat" -isystem "$sysroot/include/SDL2"
}

run_browser_tests() {
  need_node_packages
  need_chromium
  say "Running the browser tests in Chromium"
  playwright test -c tests/browser --project chromium
}

run_three_engines() {
  need_node_packages
  need_chromium
  need_firefox
  if need_webkit; then
    say "Playing through in Chromium, Firefox and WebKit"
    xvfb-run -a playwright test -c tests/browser --project engines
  else
    say "Playing through in Chromium and Firefox only: WebKit needs WebKitWebDriver and xvfb-run"
    playwright test -c tests/browser --project engines --grep-invert WebKit
  fi
}

# run_proof NAME [ARGUMENT...]
run_proof() {
  need_doctest
  build_native proof "$1"
  "build/proof/$1" "${@:2}"
}

# run_fuzzers SECONDS
run_fuzzers() {
  local target
  build_with_clang fuzz fuzzers "${sanitized[@]}" -DSNAKE_SANITIZERS="address,undefined,fuzzer-no-link"
  build/fuzz/fuzz_seeds build/fuzz/seeds
  for target in run save address level link; do
    say "Fuzzing the $target parser for $1 seconds"
    mkdir -p "build/fuzz/corpus-$target"
    "build/fuzz/fuzz_$target" -max_total_time="$1" -max_len=2048 -timeout=10 -verbosity=0 -print_funcs=0 \
      -print_final_stats=1 -dict=tests/fuzz/words.dict -artifact_prefix=build/fuzz/ \
      "build/fuzz/corpus-$target" "build/fuzz/seeds/$target"
  done
}
