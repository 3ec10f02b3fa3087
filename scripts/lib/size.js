// Prints what the app needs offline, gzipped, PNG icons aside.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @type {(bytes: number) => string} */
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

let total = 0;
for (const name of readdirSync("dist").filter((file) => !file.endsWith(".png"))) {
  const size = gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length;
  total += size;
  console.log(`${kB(size).padStart(10)}  ${name}`);
}
console.log(`${kB(total).padStart(10)}  in all, gzipped`);
