const DISABLED_FEATURES = [
  // Two pages of the browser's own, which load with every window and take the CPU from ours.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's, so it repeats what matters of that.
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

/**
 * How the scripts and tests start Chromium: the one that `need_chromium` found, kept off the network.
 * @type {import("@playwright/test").LaunchOptions}
 */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync", `--disable-features=${DISABLED_FEATURES}`],
};

/** @type {import("@playwright/test").BrowserContextOptions} */
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
