// Reads the game that this worker is named after, while the page is busy starting. It answers with
// the parts of `Log` in `src/platform/store.rs`; if it fails, the app reads the game itself.
(() => {
  const opening = indexedDB.open("adjutant");
  // Making the database is left to the page.
  opening.onupgradeneeded = () => opening.transaction?.abort();
  opening.onerror = () => postMessage(null);
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("records");
    const [store, range] = [transaction.objectStore("records"), IDBKeyRange.bound([self.name], [self.name, []])];
    const [last, all] = [store.openKeyCursor(range, "prev"), store.getAll(range)];
    transaction.onabort = () => postMessage(null);
    transaction.oncomplete = () => {
      const joined = new TextEncoder().encode(all.result.join("\0"));
      postMessage({ joined, key: last.result?.key }, [joined.buffer]);
    };
  };
})();
