// Renames a WebAssembly module's imports and exports. wasm-bindgen ends each in a hash, which gzip
// cannot shrink, and which stands in both the module and its bindings.

const HEADER_BYTES = 8;
const [IMPORTS, EXPORTS] = [2, 7];
const FUNCTION = 0;

/** @type {(number: number) => number[]} */
const leb128 = (number) => (number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...leb128(number >>> 7)]);

/** @type {(bytes: Buffer) => Buffer} */
const withLength = (bytes) => Buffer.concat([Buffer.from(leb128(bytes.length)), bytes]);

class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /**
   * @param {number} count
   * @returns {Buffer}
   */
  take(count) {
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  /** @returns {number} */
  number() {
    const [byte] = this.take(1);
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  /** @returns {Buffer} */
  withLength() {
    return this.take(this.number());
  }
}

/**
 * @param {number} id
 * @param {Reader} section
 * @param {(name: string) => string} rename
 * @returns {Buffer}
 */
function renameEntries(id, section, rename) {
  const count = section.number();
  const entries = Array.from({ length: count }, () => {
    const from = id === IMPORTS ? [withLength(section.withLength())] : [];
    const [name, kind] = [section.withLength().toString(), section.number()];
    if (id === IMPORTS && kind !== FUNCTION) throw new Error(`The import ${name} is not a function.`);
    return [...from, withLength(Buffer.from(rename(name))), Buffer.from([kind, ...leb128(section.number())])];
  });
  return Buffer.concat([Buffer.from(leb128(count)), ...entries.flat()]);
}

/**
 * @param {Buffer} wasm
 * @param {(name: string) => string} rename
 * @returns {Buffer}
 */
export function renamed(wasm, rename) {
  const module = new Reader(wasm);
  const parts = [module.take(HEADER_BYTES)];
  while (module.rest.length > 0) {
    const [id, section] = [module.number(), module.withLength()];
    parts.push(Buffer.from([id]), withLength(id === IMPORTS || id === EXPORTS ? renameEntries(id, new Reader(section), rename) : section));
  }
  return Buffer.concat(parts);
}
