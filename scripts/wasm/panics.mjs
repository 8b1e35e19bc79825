// Takes out what panics carry that is not worth its download.
import { CODE, DATA, FUNCTION_NAMES, Reader, counted, custom, encoded, importedFunctions, rewritten } from './binary.mjs';

/** The standard library's functions that only panic, and `Debug`, which only they use. */
const PANICS = /^<?(core|alloc|std)\b.*::(panicking::|\w+_fail(ed|_rt)?$|handle_(alloc_)?error$|capacity_overflow$|panic_\w+$)|::fmt::Debug>::fmt$/;
/** No locals, `unreachable`, and the end. */
const TRAP = Buffer.of(0, 0x00, 0x0b);

/**
 * Makes every panic a bare trap, after which wasm-opt drops the code that words it. The checks stay.
 * It is for the engine: the native `hanpan`, asked the same, still words them.
 * @param {Buffer<ArrayBuffer>} wasm with its names
 */
export function withSilentPanics(wasm) {
  const imported = importedFunctions(wasm);
  return rewritten(wasm, (sections) => {
    const all = sections.map((section) => custom(section, 'name')).find(Boolean)?.sections();
    const listed = new Reader(all?.find(({ id }) => id === FUNCTION_NAMES)?.body ?? Buffer.of(0));
    const names = new Map(listed.list(() => [listed.number() - imported, listed.piece().toString().replace(/::h\w{16}$/, '')]));
    for (const section of sections) {
      if (section.id !== CODE) continue;
      const reader = new Reader(section.body);
      const bodies = reader.list(() => reader.piece()).map((body, index) => (PANICS.test(names.get(index) ?? '') ? TRAP : body));
      section.body = Buffer.concat([encoded(bodies.length), ...bodies.map(counted)]);
    }
    return eraseLocations(sections, () => true);
  });
}

/** A panic keeps its message, and its place if that is in our own code. @param {Buffer} wasm */
export function withOwnLocationsOnly(wasm) {
  return rewritten(wasm, (sections) => eraseLocations(sections, (file) => !file.startsWith('crates/')));
}

/** @param {Reader} reader at a data segment with a constant address */
function segment(reader) {
  reader.take(2);
  const address = reader.number();
  reader.take(1);
  return { address, bytes: reader.piece() };
}

/**
 * Zeroes each `Location`: the address and length of a source file's name, a line and a column.
 * @param {import('./binary.mjs').Section[]} sections
 * @param {(file: string) => boolean} isErased
 */
function eraseLocations(sections, isErased) {
  const data = new Reader(sections.find(({ id }) => id === DATA)?.body ?? Buffer.of(0));
  const segments = data.list(() => segment(data));
  /** @param {number} at @param {number} length */
  const memory = (at, length) => {
    const found = segments.find(({ address, bytes }) => address <= at && at + length <= address + bytes.length);
    return found?.bytes.subarray(at - found.address, at - found.address + length);
  };
  const erased = segments.flatMap(({ address, bytes }) => {
    const pieces = [];
    for (let at = -address & 3; at + 8 <= bytes.length; at += 4) {
      const name = memory(bytes.readUInt32LE(at), Math.min(bytes.readUInt32LE(at + 4), 200));
      if (name && /^[\w./-]+\/src\/[\w/]+\.rs$/.test(`${name}`) && isErased(`${name}`)) pieces.push(name, bytes.subarray(at, at + 16));
    }
    return pieces;
  });
  erased.forEach((piece) => piece.fill(0));
  return sections;
}
