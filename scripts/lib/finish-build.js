// Trunk's post-build hook. A development build is left as it is.
import { minify, seal } from "./release.js";

const { TRUNK_PROFILE, TRUNK_STAGING_DIR } = process.env;
if (TRUNK_PROFILE === "release" && TRUNK_STAGING_DIR) {
  await minify(TRUNK_STAGING_DIR);
  seal(TRUNK_STAGING_DIR);
}
