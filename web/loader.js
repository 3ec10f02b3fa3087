// Runs before the WebAssembly, and outlives it: sets the theme, opens the database and starts
// reading the game early, and shows the crash screen.
(() => {
  /** Records of the games that only the crashed app's memory held, by id. @type {Map<string, string>} */
  const rescued = new Map();
  /** The game that the page opens on, being read by `reader.js`. @type {Map<string, Promise<unknown>>} */
  const readAhead = new Map();
  let hasCrashed = false;

  try {
    const theme = new URLSearchParams(localStorage.getItem("adjutant:settings") ?? "").get("theme");
    if (theme) document.documentElement.dataset.theme = theme;
    const [, id] = /^#\/game\/([\w-]+)/.exec(location.hash || (localStorage.getItem("adjutant:place") ?? "")) ?? [];
    if (id) readAhead.set(id, readInWorker(id));
    // The page's stand-in is for a first visit. From the cache, the app itself is about to appear.
    if (navigator.serviceWorker?.controller) document.documentElement.classList.add("cached");
  } catch {
    // Storage or workers are refused, so the app starts without these.
  }

  /**
   * @param {string} id
   * @returns {Promise<unknown>} The worker's answer, or `null` if it fails.
   */
  function readInWorker(id) {
    const worker = new Worker("reader.js", { name: id });
    return new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        resolve(null);
      };
    }).finally(() => worker.terminate());
  }

  /**
   * @param {string} id
   * @returns {Promise<unknown>} What was read ahead, if this is the app's first read and of that game.
   */
  async function takeReadAhead(id) {
    const reading = readAhead.get(id);
    readAhead.clear();
    return reading;
  }

  /**
   * Fetches the WebAssembly. On a first visit, the stand-in's bar follows a copy of it. The bar's
   * `max` is the file's size, since a compressed response does not tell that.
   * @param {string} url
   * @returns {Promise<Response>}
   */
  async function download(url) {
    const [response, bar] = [await fetch(url), document.querySelector("html:not(.cached) progress")];
    if (bar instanceof HTMLProgressElement) {
      response.clone().body?.pipeTo(new WritableStream({ write: (chunk) => void (bar.value += chunk.length) })).catch(() => {});
    }
    return response;
  }

  /**
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  /**
   * @template T
   * @param {number} milliseconds
   * @param {Promise<T>} work
   * @returns {Promise<T>}
   */
  const within = (milliseconds, work) =>
    Promise.race([work, new Promise((_, reject) => AbortSignal.timeout(milliseconds).addEventListener("abort", reject))]);

  /**
   * @param {Window} from
   * @returns {Promise<IDBDatabase>} With the stores that `src/platform/database.rs` describes.
   */
  async function openDatabase(from) {
    const opening = from.indexedDB.open("adjutant", 1);
    opening.onupgradeneeded = () => ["records", "games"].forEach((store) => opening.result.createObjectStore(store));
    const database = await answer(opening);
    // Do not stand in the way of a later release that upgrades the database.
    database.onversionchange = () => database.close();
    return database;
  }

  /**
   * Once WebKit has lost a page's connection, it opens no other for that page. For a new frame it does.
   * @returns {Promise<IDBDatabase>}
   */
  function openInNewFrame() {
    document.querySelector("iframe#storage")?.remove();
    const frame = document.head.appendChild(Object.assign(document.createElement("iframe"), { id: "storage" }));
    return openDatabase(frame.contentWindow ?? window);
  }

  /** Opened while the WebAssembly loads, for the app's first call. */
  const early = [openDatabase(window)];
  early[0].catch(() => (early.length = 0));

  /** @returns {Promise<IDBDatabase>} */
  const connect = () => within(1000, early.pop() ?? openDatabase(window)).catch(openInNewFrame);

  /**
   * A damaged record is kept as a string, so that it cannot spoil the other games of the file.
   * @param {string} record
   * @returns {string}
   */
  function asJson(record) {
    try {
      JSON.parse(record);
      return record;
    } catch {
      return JSON.stringify(record);
    }
  }

  /** @returns {Promise<Map<string, string>>} The records of each stored game, joined, by id. */
  async function storedGames() {
    const store = (await connect()).transaction("records").objectStore("records");
    const [keys, records] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    const games = new Map();
    keys.forEach((key, index) => {
      const [id] = /** @type {[string, number]} */ (key);
      const record = asJson(records[index]);
      games.set(id, games.has(id) ? `${games.get(id)},\n${record}` : record);
    });
    return games;
  }

  /** @returns {string} The player's own scenarios and ratings, as a backup's field. */
  function keepsakes() {
    try {
      const own = Object.entries(localStorage).filter(([key]) => /^adjutant:(scenario|ratings)\//.test(key));
      return own.length ? `"kept":${JSON.stringify(Object.fromEntries(own.map(([key, text]) => [key.replace("adjutant:", ""), text])))},` : "";
    } catch {
      return "";
    }
  }

  /**
   * @param {Promise<Map<string, string> | null>} stored `null` if storage does not answer.
   * @returns {Promise<void>}
   */
  async function exportAll(stored) {
    const [read, kept] = [await stored, keepsakes()];
    const games = new Map([...(read ?? []), ...rescued]);
    const isEmpty = !games.size && !kept;
    const lacking = read ? (isEmpty ? "empty" : "") : games.size ? "partial" : "unread";
    document.querySelectorAll("[data-lacking]").forEach((note) => note.toggleAttribute("hidden", note.getAttribute("data-lacking") !== lacking));
    if (isEmpty || lacking === "unread") return;
    const backup = `{"format":"adjutant",${kept}"games":[${[...games.values()].map((records) => `[\n${records}\n]`)}]}\n`;
    // In an app on an iPhone's Home Screen, a download may save nothing.
    if ("standalone" in navigator && navigator.standalone && navigator.maxTouchPoints && navigator.share) {
      return navigator.share({ files: [new File([backup], "adjutant-backup.txt", { type: "text/plain" })] }).catch(() => {});
    }
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([backup], { type: "application/json" }));
    link.download = "adjutant-backup.json";
    link.click();
  }

  /**
   * @param {string} cause
   * @returns {void}
   */
  function crashed(cause) {
    const template = document.querySelector("template#crash");
    if (hasCrashed || document.documentElement.classList.contains("too-old") || !(template instanceof HTMLTemplateElement)) return;
    hasCrashed = true;
    document.body.replaceChildren(template.content);
    document.querySelector("[data-cause]")?.append(cause);
    // Read ahead of the tap, whose right to open the share sheet does not last.
    const stored = within(8000, storedGames()).catch(() => null);
    document.querySelector("[data-export]")?.addEventListener("click", () => exportAll(stored));
    document.querySelector("[data-reload]")?.addEventListener("click", () => location.reload());
    document.querySelector("[data-home]")?.addEventListener("click", () => {
      history.replaceState(null, "", "#/");
      location.reload();
    });
    document.querySelector("h1")?.focus();
  }

  /**
   * A trap or an exception thrown through the app never reaches the panic hook. A browser's own scripts throw too.
   * @param {unknown} error
   * @returns {void}
   */
  function escaped(error) {
    if (error instanceof Error && /wasm|adjutant-app/.test(error.stack ?? "")) crashed(error.message);
  }

  // Read for a link that has been left, it would be stale by the time that the player came back.
  addEventListener("popstate", () => readAhead.clear());
  addEventListener("error", (event) => escaped(event.error));
  addEventListener("unhandledrejection", (event) => escaped(event.reason));
  Object.assign(window, { adjutant: { connect, crashed, download, rescue: rescued.set.bind(rescued), takeReadAhead } });
})();
