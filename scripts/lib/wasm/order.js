// gzip finds a repeat only within the last 32 kB, so functions that are alike should stand together.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { leb128, Reader, SECTION, vector, withLength, withSections } from "./binary.js";

const PHRASE_BYTES = 5;
/** At this distance in bytes, a repeat is worth half as much. */
const HALVING_DISTANCE = 4000;
const FUNCTION_NAMES = 1;
/** What Rust emits. With more, wasm-opt might write what an older browser cannot read. */
const FEATURES = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types"].map((feature) => `--enable-${feature}`);

/**
 * Picks each next function by how many of its rarer phrases stand shortly before it.
 * @param {Buffer[]} bodies
 * @returns {number[]} Their indices, in the new order.
 */
function alikeTogether(bodies) {
  /** @type {Map<string, { users: number, end: number }>} */
  const known = new Map();
  const phrases = bodies.map((body) => {
    const own = new Set(Array.from({ length: body.length - PHRASE_BYTES + 1 }, (_, at) => body.toString("latin1", at, at + PHRASE_BYTES)));
    return [...own].map((text) => {
      const phrase = known.get(text) ?? { users: 0, end: -Infinity };
      phrase.users += 1;
      known.set(text, phrase);
      return phrase;
    });
  });
  const shared = phrases.map((own) => own.filter(({ users }) => users > 1));

  let end = 0;
  /** @type {(index: number) => number} */
  const fit = (index) =>
    shared[index].reduce((sum, phrase) => sum + 1 / Math.sqrt(phrase.users) / (1 + (end - phrase.end) / HALVING_DISTANCE), 0) / (phrases[index].length + 4);

  const waiting = [...bodies.keys()];
  return bodies.map(() => {
    const fits = waiting.map(fit);
    const [next] = waiting.splice(fits.indexOf(Math.max(...fits)), 1);
    end += bodies[next].length;
    for (const phrase of shared[next]) phrase.end = end;
    return next;
  });
}

/**
 * Names each function by its new place, and leaves it to wasm-opt to move them and drop the unused.
 * @param {string} path Of a module that imports only functions.
 * @returns {void}
 */
export function orderFunctions(path) {
  const ranked = withSections(readFileSync(path), (sections) => {
    /** @type {(wanted: number) => Reader} */
    const section = (wanted) => new Reader(sections.find(({ id }) => id === wanted)?.content ?? leb128(0));
    const imports = section(SECTION.imports).number();
    const order = alikeTogether(section(SECTION.code).vector((code) => code.withLength()));
    const names = order.map((_, index) => [leb128(imports + index), withLength(Buffer.from(`f${String(order.indexOf(index)).padStart(6, "0")}`))]);
    return [...sections, { id: SECTION.custom, content: Buffer.concat([withLength(Buffer.from("name")), leb128(FUNCTION_NAMES), withLength(vector(names))]) }];
  });
  writeFileSync(path, ranked);
  // Without the levels, wasm-opt writes the code back longer than it found it.
  const levels = ["--optimize-level", "2", "--shrink-level", "2"];
  execFileSync("wasm-opt", [path, "--output", path, ...FEATURES, ...levels, "--remove-unused-module-elements", "--reorder-functions-by-name", "--strip-producers", "--strip-target-features"]);
}
