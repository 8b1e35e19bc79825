// Lets the benchmarks talk to a copy of Egaroucid for Web: node scripts/egaroucid-adapter.mjs FOLDER
// The folder holds its ai.js and ai.wasm. Only `move` with a `level`, and `solve`, on board strings.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

const EXACT_LEVEL = 60;
const folder = resolve(process.argv[2] ?? '.');

/** Its loader is a classic script that fills in an object. @type {any} */
const peer = { wasmBinary: readFileSync(resolve(folder, 'ai.wasm')), print() {}, printErr() {} };
const ready = new Promise((done) => (peer.onRuntimeInitialized = done));
const script = `${readFileSync(resolve(folder, 'ai.js'), 'utf8')};return () => HEAP32`;
const heap = new Function('Module', 'require', '__dirname', script)(peer, createRequire(import.meta.url), folder);
await ready;
const cells = peer._malloc(64 * 4);
peer._init_ai(cells);

for await (const line of createInterface({ input: process.stdin })) {
  const { op, text, level } = JSON.parse(line);
  const [board, side] = (text || `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X`).split(' ');
  heap().set([...board].map((cell) => 'XO'.indexOf(cell)), cells / 4);
  const packed = peer._ai_js(cells, op === 'solve' ? EXACT_LEVEL : level, 'XO'.indexOf(side));
  const square = Math.floor(packed / 1000);
  console.log(JSON.stringify({ move: 'abcdefgh'[square % 8] + (1 + (square >> 3)), score: (packed % 1000) - 100 }));
}
