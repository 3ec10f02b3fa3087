// A static host for the scripts and the browser tests. It gzips, as a real one does.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".md": "text/markdown; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @typedef {object} Host
 * @property {string} url
 * @property {number} port
 * @property {string[]} requests The address of each so far.
 * @property {(folder: string) => void} publish Serves another folder from now on.
 * @property {() => Promise<void>} stop
 */

/**
 * Serves the files directly in `folder`, and nothing else, under `base`.
 * @param {{ folder: string, host?: string, port?: number, base?: string, redirects?: boolean }} options With `redirects`, the folder leads to its `index.html`.
 * @returns {Promise<Host>}
 */
export async function serve({ folder, host = "127.0.0.1", port = 0, base = "/", redirects = false }) {
  /** @type {Map<string, { plain: Buffer, packed: Buffer }>} */
  const gzipped = new Map();

  /**
   * @param {string} name
   * @param {Buffer} plain
   * @returns {Buffer}
   */
  function pack(name, plain) {
    const known = gzipped.get(name);
    const packed = known?.plain.equals(plain) ? known.packed : gzipSync(plain, { level: 9 });
    gzipped.set(name, { plain, packed });
    return packed;
  }

  /** @type {string[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(request.url ?? "");
    const [path] = (request.url ?? "").split("?");
    if (redirects && path === base) return void response.writeHead(301, { location: `${base}index.html` }).end();
    const name = path.startsWith(base) ? path.slice(base.length) || "index.html" : "";
    try {
      if (!(await readdir(folder)).includes(name)) throw new Error("Not found");
      const plain = await readFile(join(folder, name));
      const etag = `"${createHash("sha1").update(plain).digest("hex")}"`;
      const headers = { "content-type": TYPES[extname(name)] ?? "application/octet-stream", "cache-control": "no-cache", etag };
      if (request.headers["if-none-match"] === etag) response.writeHead(304, headers).end();
      else if (request.headers["accept-encoding"]?.includes("gzip")) response.writeHead(200, { ...headers, "content-encoding": "gzip" }).end(pack(name, plain));
      else response.writeHead(200, headers).end(plain);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, host), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    port: address.port,
    requests,
    publish: (next) => void (folder = next),
    stop: async () => {
      server.close();
      server.closeAllConnections();
    },
  };
}
