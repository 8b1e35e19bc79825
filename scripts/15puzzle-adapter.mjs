// Lets the benchmarks talk to a copy of 15puzzleSolver: node scripts/15puzzle-adapter.mjs FOLDER
// The folder holds its solver3.js and solver.wasm. Only `solve`, on 4×4.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

const folder = resolve(process.argv[2] ?? '.');

/** Its loader is a classic script that fills in an object. @type {any} */
const peer = { wasmBinary: readFileSync(resolve(folder, 'solver.wasm')), print() {}, printErr() {} };
const ready = new Promise((done) => (peer.onRuntimeInitialized = done));
new Function('Module', 'require', '__dirname', readFileSync(resolve(folder, 'solver3.js'), 'utf8'))(peer, createRequire(import.meta.url), folder);
await ready;
peer.cwrap('init', 'void')();
const solve = peer.cwrap('solveScramble', 'string', ['string']);

for await (const line of createInterface({ input: process.stdin })) {
  const { text } = JSON.parse(line);
  const moves = text.split('/').length === 4 ? solve(text).split('\n')[0] : '';
  console.log(JSON.stringify({ moves, optimal: true }));
}
