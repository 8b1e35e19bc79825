// Reads and writes the sections of a wasm file.

export const [CUSTOM, CODE, DATA] = [0, 10, 11];
/** A part of the custom section `name`. */
export const FUNCTION_NAMES = 1;
const HEADER_BYTES = 8;

/** Reads the numbers and the counted pieces that wasm is made of. */
export class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @param {number} length */
  take(length) {
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }

  number() {
    const digits = this.take(this.rest.findIndex((byte) => byte < 128) + 1);
    return digits.reduceRight((number, byte) => number * 128 + (byte & 127), 0);
  }

  piece() {
    return this.take(this.number());
  }

  /** @template T @param {() => T} item */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }

  /** The sections of a file, or those of its names. */
  sections() {
    const sections = [];
    while (this.rest.length > 0) sections.push({ id: this.number(), body: this.piece() });
    return sections;
  }
}

/** @param {number} number @returns {Buffer} */
export function encoded(number) {
  return number < 128 ? Buffer.of(number) : Buffer.concat([Buffer.of((number % 128) + 128), encoded(number >> 7)]);
}

/** @param {Buffer} piece */
export function counted(piece) {
  return Buffer.concat([encoded(piece.length), piece]);
}

/** @typedef {{ id: number, body: Buffer }} Section */

/** @param {Buffer} wasm @param {(sections: Section[]) => Section[]} change */
export function rewritten(wasm, change) {
  const sections = change(new Reader(Buffer.from(wasm.subarray(HEADER_BYTES))).sections());
  return Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...sections.flatMap(({ id, body }) => [Buffer.of(id), counted(body)])]);
}

/** What follows the name in a custom section, if it has that name. @param {Section} section @param {string} name */
export function custom({ id, body }, name) {
  const reader = new Reader(body);
  return id === CUSTOM && reader.piece().toString() === name ? reader : undefined;
}

/** They come first in the numbering of functions. @param {Buffer<ArrayBuffer>} wasm */
export function importedFunctions(wasm) {
  return WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === 'function').length;
}

/** @param {Buffer} wasm @param {string} name of a custom section */
export function withoutSection(wasm, name) {
  return rewritten(wasm, (sections) => sections.filter((section) => !custom(section, name)));
}
