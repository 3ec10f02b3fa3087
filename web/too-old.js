// Tells a browser that cannot run the app so. It is ES5, since such a browser may not even parse the rest.
// AbortSignal.timeout came with or after all else that the app needs, 'wasm-unsafe-eval' included.
if (typeof WebAssembly === "undefined" || typeof AbortSignal === "undefined" || !AbortSignal.timeout) {
  document.documentElement.className = "too-old";
}
