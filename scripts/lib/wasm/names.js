// A module's imports and exports.
import { leb128, Reader, SECTION, vector, withLength, withSections } from "./binary.js";

const FUNCTION = 0;

/**
 * @param {Buffer} wasm
 * @param {number[]} sections Imports, exports or both.
 * @param {(name: string) => string | null} rename Gives `null` to drop an entry.
 * @returns {Buffer}
 */
function editNames(wasm, sections, rename) {
  /** @type {(entry: Reader, isImport: boolean) => Buffer[]} */
  const editEntry = (entry, isImport) => {
    const from = isImport ? [withLength(entry.withLength())] : [];
    const [name, kind, index] = [rename(entry.withLength().toString()), entry.number(), entry.number()];
    if (isImport && kind !== FUNCTION) throw new Error(`The import ${name} is not a function.`);
    return name === null ? [] : [...from, withLength(Buffer.from(name)), leb128(kind), leb128(index)];
  };
  return withSections(wasm, (all) =>
    all.map(({ id, content }) => {
      if (!sections.includes(id)) return { id, content };
      const entries = new Reader(content).vector((entry) => editEntry(entry, id === SECTION.imports));
      return { id, content: vector(entries.filter((entry) => entry.length > 0)) };
    }),
  );
}

/** @type {(wasm: Buffer, rename: (name: string) => string) => Buffer} */
export const renamed = (wasm, rename) => editNames(wasm, [SECTION.imports, SECTION.exports], rename);

/** @type {(wasm: Buffer, unwanted: RegExp) => Buffer} */
export const withoutExports = (wasm, unwanted) => editNames(wasm, [SECTION.exports], (name) => (unwanted.test(name) ? null : name));
