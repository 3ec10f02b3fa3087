// Trunk's post-build hook. A development build only gets the scenarios, and needs no npm package.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const { TRUNK_PROFILE, TRUNK_STAGING_DIR = "dist" } = process.env;

const files = readdirSync("scenarios").filter((file) => file.endsWith(".json")).sort();
const texts = files.map((file) => [basename(file, ".json"), JSON.stringify(JSON.parse(readFileSync(join("scenarios", file), "utf8")))]);
writeFileSync(join(TRUNK_STAGING_DIR, "scenarios.json"), JSON.stringify(Object.fromEntries(texts)));

if (TRUNK_PROFILE === "release") {
  const { minify, seal } = await import("./release.js");
  await minify(TRUNK_STAGING_DIR);
  seal(TRUNK_STAGING_DIR);
}
