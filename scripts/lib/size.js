// Prints what the app needs offline, gzipped, PNG icons aside. With --check, fails over the ceiling.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET = 250_000;
// The budget is not met (see docs/performance.md). Until it is, the build must at least not grow.
const CEILING = 305_000;

/** @type {(bytes: number) => string} */
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

let total = 0;
for (const name of readdirSync("dist").filter((file) => !file.endsWith(".png"))) {
  const size = gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length;
  total += size;
  console.log(`${kB(size).padStart(10)}  ${name}`);
}
console.log(`${kB(total).padStart(10)}  in all, gzipped; the budget is ${kB(BUDGET)}`);
if (total > BUDGET) console.log(`${kB(total - BUDGET).padStart(10)}  over the budget`);
if (process.argv.includes("--check") && total > CEILING) {
  console.error(`The build is over its ceiling of ${kB(CEILING)}.`);
  process.exitCode = 1;
}
