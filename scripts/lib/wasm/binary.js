// WebAssembly's binary format, as far as the release build needs it.

export const SECTION = { custom: 0, imports: 2, exports: 7, code: 10 };
const HEADER_BYTES = 8;

/** @typedef {{ id: number, content: Buffer }} Section */

/** @type {(number: number) => number[]} */
const digits = (number) => (number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...digits(number >>> 7)]);

/** @type {(number: number) => Buffer} */
export const leb128 = (number) => Buffer.from(digits(number));

/** @type {(bytes: Buffer) => Buffer} */
export const withLength = (bytes) => Buffer.concat([leb128(bytes.length), bytes]);

/** @type {(entries: Buffer[][]) => Buffer} */
export const vector = (entries) => Buffer.concat([leb128(entries.length), ...entries.flat()]);

export class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @returns {number} */
  number() {
    const byte = this.rest[0];
    this.rest = this.rest.subarray(1);
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  /** @returns {Buffer} */
  withLength() {
    const length = this.number();
    const bytes = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return bytes;
  }

  /**
   * @template T
   * @param {(reader: Reader) => T} readEntry
   * @returns {T[]}
   */
  vector(readEntry) {
    return Array.from({ length: this.number() }, () => readEntry(this));
  }
}

/**
 * @param {Buffer} wasm
 * @param {(sections: Section[]) => Section[]} edit
 * @returns {Buffer}
 */
export function withSections(wasm, edit) {
  const module = new Reader(wasm.subarray(HEADER_BYTES));
  const sections = [];
  while (module.rest.length > 0) sections.push({ id: module.number(), content: module.withLength() });
  return Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...edit(sections).flatMap(({ id, content }) => [leb128(id), withLength(content)])]);
}
