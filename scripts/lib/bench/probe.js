// The instruments inside the measured page.

/**
 * @typedef {object} Probe
 * @property {Promise<number>} ready When the first real screen was painted.
 * @property {Promise<number>} tap From the last lift of a finger to the paint of what it changed.
 * @property {number[]} longTasks
 * @property {number} wakings Timers and frames that the page has asked for.
 * @property {() => number} wasmBytes
 */

/**
 * Runs in the page before anything else, and leaves a {@link Probe} in `window.probe`.
 * @returns {void}
 */
export function installProbe() {
  const nextFrame = requestAnimationFrame.bind(window);

  /** @type {(isDone: (changes: MutationRecord[]) => boolean) => Promise<number>} */
  const painted = (isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver((changes) => {
        if (!isDone(changes)) return;
        observer.disconnect();
        // A message posted from a frame's callback arrives once that frame is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        nextFrame(() => port2.postMessage(null));
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-pressed", "width"] });
    });

  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const result = await instantiate(source, imports);
    memory = Object.values(result.instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return result;
  };

  const isGame = location.hash.startsWith("#/game");
  /** @type {Probe} */
  const probe = {
    ready: painted(() => document.querySelector(isGame ? ".tabs" : "#heading") !== null),
    tap: Promise.resolve(0),
    longTasks: [],
    wakings: 0,
    wasmBytes: () => memory?.buffer.byteLength ?? 0,
  };
  addEventListener("pointerup", (event) => (probe.tap = painted(() => true).then((time) => time - event.timeStamp)), true);
  new PerformanceObserver((list) => probe.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const real = Reflect.get(window, name);
    Reflect.set(window, name, (/** @type {unknown[]} */ ...values) => ((probe.wakings += 1), real(...values)));
  }
  Object.assign(window, { probe });
}
