// Trunk's post-build hook. A development build is left as it is, and needs no npm package.
const { TRUNK_PROFILE, TRUNK_STAGING_DIR } = process.env;
if (TRUNK_PROFILE === "release" && TRUNK_STAGING_DIR) {
  const { minify, seal } = await import("./release.js");
  minify(TRUNK_STAGING_DIR);
  seal(TRUNK_STAGING_DIR);
}
