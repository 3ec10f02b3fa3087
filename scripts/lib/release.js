// The last steps of a release build: minifying, the content security policy and the worker's file list.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { minify as minifyPage } from "html-minifier-next";

const WORKER_SOURCE = new URL("../../web/sw.js", import.meta.url);
const INLINE = /<(script|style)([^>]*)>([\s\S]*?)<\/\1>/g;
const HASHED = /-[0-9a-f]+(?=\.js$|_bg\.wasm$)/;
const STAMP = /<meta name="release"[^>]*>/;
const POLICY = /<meta http-equiv="Content-Security-Policy"[^>]*>/;

/**
 * @param {string | Buffer} content
 * @param {"base64" | "hex"} encoding
 * @returns {string}
 */
const sha256 = (content, encoding = "base64") => createHash("sha256").update(content).digest(encoding);

/** @type {(code: string, loader: "js" | "css") => string} */
const shrink = (code, loader) => transformSync(code, { loader, minify: true, charset: "utf8" }).code.trim();

/**
 * Minifies the page and the scripts, and names the bindings and the WebAssembly by what they now
 * hold: Trunk's hash is of the WebAssembly before it was optimised.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function minify(folder) {
  const built = readdirSync(folder).filter((file) => HASHED.test(file));
  for (const script of readdirSync(folder).filter((file) => file.endsWith(".js"))) {
    writeFileSync(join(folder, script), shrink(readFileSync(join(folder, script), "utf8"), "js"));
  }

  const source = readFileSync(join(folder, "index.html"), "utf8")
    // Trunk asks for the bindings last in the head, behind all the styles.
    .replace(/(<title>[\s\S]*?)(<link rel="modulepreload"[\s\S]*?)(?=<\/head>)/, "$2$1");
  let page = await minifyPage(source, {
    collapseWhitespace: true,
    removeComments: true,
    minifyCSS: (/** @type {string} */ code) => shrink(code, "css"),
    minifyJS: (/** @type {string} */ code) => shrink(code, "js"),
  });
  for (const name of built) {
    const hashed = name.replace(HASHED, `-${sha256(readFileSync(join(folder, name)), "hex").slice(0, 16)}`);
    renameSync(join(folder, name), join(folder, hashed));
    page = page.replaceAll(name, hashed);
    if (name.endsWith(".wasm")) page = page.replace(/(?<=<progress[^>]* max=")\d+/, String(statSync(join(folder, hashed)).size));
  }
  writeFileSync(join(folder, "index.html"), page);
}

/**
 * Allows the page its own inline code and no other host, and writes the worker for these very files.
 * @param {string} folder
 * @returns {void}
 */
export function seal(folder) {
  const unsealed = readFileSync(join(folder, "index.html"), "utf8").replace(POLICY, "").replace(STAMP, "");
  /** @type {(kind: string) => string} */
  const hashes = (kind) => [...unsealed.matchAll(INLINE)].filter(([, tag]) => tag === kind).map(([, , , code]) => `'sha256-${sha256(code)}'`).join(" ");
  const policy = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval' ${hashes("script")}; style-src ${hashes("style")}; object-src 'none'; base-uri 'none'; form-action 'none'`;
  const page = unsealed.replace(/<meta charset[^>]*>/, `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`);

  const names = readdirSync(folder).filter((name) => !["index.html", "sw.js"].includes(name));
  const files = Object.fromEntries(names.map((name) => [name, `sha256-${sha256(readFileSync(join(folder, name)))}`]));
  const source = readFileSync(WORKER_SOURCE, "utf8");
  const version = sha256(page + source + JSON.stringify(files), "hex").slice(0, 16);
  writeFileSync(join(folder, "index.html"), page.replace(POLICY, `$&<meta name="release" content="${version}">`));
  const release = { version, files };
  writeFileSync(join(folder, "sw.js"), shrink(source.replace('JSON.parse("null")', JSON.stringify(release)), "js"));
}
