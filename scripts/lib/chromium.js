/**
 * How the scripts and tests start Chromium: the one that `need_chromium` found, kept off the network.
 * @type {import("@playwright/test").LaunchOptions}
 */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

/** @type {import("@playwright/test").BrowserContextOptions} */
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
