// Puts like functions side by side, since gzip looks back only 32 KB for what repeats.
import { CODE, CUSTOM, FUNCTION_NAMES, Reader, counted, custom, encoded, importedFunctions, rewritten } from './binary.mjs';

/** Two functions are alike by the runs of so many bytes that they share. */
const RUN = 6;
/** Likeness to a function counts for a third, so many bytes after it. */
const FADING_BYTES = 4000;

/** Each function's place, if the next is always the one most like the last few. @param {Buffer[]} bodies */
function places(bodies) {
  const runs = bodies.map((body) => new Set(Array.from(body.subarray(RUN), (_, at) => body.toString('latin1', at, at + RUN))));
  /** @type {Map<string, number[]>} */
  const owners = new Map();
  runs.forEach((own, index) => own.forEach((run) => owners.get(run)?.push(index) ?? owners.set(run, [index])));
  const [waiting, placed] = [new Set(bodies.keys()), bodies.map(() => 0)];
  let shared = bodies.map(() => 0);
  const likeness = (/** @type {number} */ index) => shared[index] / (runs[index].size + RUN);
  while (waiting.size > 0) {
    const next = [...waiting].reduce((best, index) => (likeness(index) > likeness(best) ? index : best));
    placed[next] = bodies.length - waiting.size;
    waiting.delete(next);
    shared = shared.map((amount) => amount * Math.exp(-bodies[next].length / FADING_BYTES));
    for (const others of [...runs[next]].map((run) => owners.get(run) ?? [])) {
      for (const other of others) shared[other] += 1 / Math.sqrt(others.length);
    }
  }
  return placed;
}

/**
 * Names each function by its place, for wasm-opt to sort them by.
 * @param {Buffer<ArrayBuffer>} wasm
 */
export function namedInOrder(wasm) {
  const first = importedFunctions(wasm);
  return rewritten(wasm, (sections) => {
    const code = new Reader(sections.find(({ id }) => id === CODE)?.body ?? Buffer.of(0));
    const text = (/** @type {string} */ name) => counted(Buffer.from(name));
    const order = places(code.list(() => code.piece()));
    const names = order.flatMap((place, index) => [encoded(first + index), text(String(place).padStart(6, '0'))]);
    const body = Buffer.concat([text('name'), Buffer.of(FUNCTION_NAMES), counted(Buffer.concat([encoded(order.length), ...names]))]);
    return [...sections.filter((section) => !custom(section, 'name')), { id: CUSTOM, body }];
  });
}
