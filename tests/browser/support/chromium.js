import { findProgram } from "./paths.js";

const disabledFeatures = [
  // These load a page of the browser's own into every window, which doubles the cost of a test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's, so it repeats what keeps the browser quiet and predictable.
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SkipListAccountsWithoutGaiaCookies",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  "Translate",
];

export function chromiumOptions(...moreArguments) {
  const program = process.env.CHROMIUM || "chromium";
  return {
    executablePath: program.includes("/") ? program : findProgram(program),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--enable-unsafe-swiftshader",
      `--disable-features=${disabledFeatures}`,
      ...moreArguments,
    ],
  };
}
