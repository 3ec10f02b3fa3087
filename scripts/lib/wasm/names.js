// wasm-bindgen ends the name of each import and export in a hash, which gzip cannot shrink.
import { leb128, Reader, SECTION, vector, withLength, withSections } from "./binary.js";

const FUNCTION = 0;

/**
 * @param {Buffer} wasm
 * @param {(name: string) => string} rename
 * @returns {Buffer} The module with its imports and exports renamed.
 */
export function renamed(wasm, rename) {
  /** @type {(entry: Reader, isImport: boolean) => Buffer[]} */
  const renameEntry = (entry, isImport) => {
    const from = isImport ? [withLength(entry.withLength())] : [];
    const [name, kind] = [entry.withLength().toString(), entry.number()];
    if (isImport && kind !== FUNCTION) throw new Error(`The import ${name} is not a function.`);
    return [...from, withLength(Buffer.from(rename(name))), leb128(kind), leb128(entry.number())];
  };
  return withSections(wasm, (sections) =>
    sections.map(({ id, content }) => {
      if (id !== SECTION.imports && id !== SECTION.exports) return { id, content };
      return { id, content: vector(new Reader(content).vector((entry) => renameEntry(entry, id === SECTION.imports))) };
    }),
  );
}
