# shellcheck shell=bash
# Finds the browsers that tests drive, and installs one only where there is none.
# It is sourced after common.sh.

# first_working PROGRAM...: prints its path. Ubuntu has stubs by these names that only give advice.
first_working() {
  local program
  for program in "$@"; do
    "$program" --version &>/dev/null && command -v "$program" && return
  done
  return 1
}

installed_chromium() {
  first_working chromium google-chrome google-chrome-stable chromium-browser microsoft-edge \
    {,"$HOME"}/Applications/{"Google Chrome.app/Contents/MacOS/Google Chrome",Chromium.app/Contents/MacOS/Chromium} \
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge"
}

installed_firefox() {
  first_working firefox-esr firefox {,"$HOME"}/Applications/Firefox.app/Contents/MacOS/firefox
}

# It needs the npm packages.
need_chromium() {
  export CHROMIUM="${CHROMIUM:-$(installed_chromium)}"
  [[ -n "$CHROMIUM" ]] && return
  if is_debian; then
    from_debian chromium fonts-noto-cjk
    CHROMIUM="$(installed_chromium)"
  else
    say "Installing Playwright's Chromium (once)"
    playwright install --no-shell chromium >&2
    CHROMIUM="$(node -p 'require("@playwright/test").chromium.executablePath()')"
  fi
}

need_firefox() {
  export FIREFOX="${FIREFOX:-$(installed_firefox)}"
  [[ -n "$FIREFOX" ]] && return
  if is_debian; then
    from_debian firefox-esr
    FIREFOX="$(installed_firefox)"
  else
    from_conda firefox firefox
    FIREFOX="${cache:?}/firefox/bin/firefox"
  fi
}

# Fails where WebKitGTK is neither installed nor known to be a package.
need_webkit() {
  have WebKitWebDriver && have xvfb-run && return
  is_debian || return
  from_debian webkit2gtk-driver xvfb xauth || fail "could not install WebKit"
}
