// The shipped engine's start-up, memory, timekeeping and top level: node scripts/bench-engine.mjs GAME
// For `all`, the memory after the heaviest requests of all four games. For `limits`, how it refuses.
import { shippedEngine } from './shipped-engine.mjs';

// The engine does not expose its memory, so the instance is caught as it is made.
/** @type {WebAssembly.Memory | undefined} */
let memory;
const { instantiate } = WebAssembly;
Object.assign(WebAssembly, {
  /** @param {BufferSource} bytes @param {WebAssembly.Imports} imports */
  async instantiate(bytes, imports) {
    const made = await instantiate(bytes, imports);
    // Node.js makes instances of its own, from modules, and gets them back bare.
    if (made.instance) memory = Object.values(made.instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return made;
  },
});

const game = process.argv[2];
const began = performance.now();
const engine = await shippedEngine();

/** @param {object} fields */
async function ask(fields) {
  const asked = performance.now();
  const answer = JSON.parse(await engine.answer(JSON.stringify({ game, ...fields })));
  if (answer.error) throw new Error(answer.error.message);
  return { ...answer, ms: performance.now() - asked };
}

/**
 * Plays one game against itself.
 * @param {object} limit
 * @returns {Promise<number[]>} each move's time, shortest first
 */
async function timeGame(limit) {
  const times = [];
  let text = (await ask({ op: 'opening' })).moves;
  while ((await ask({ op: 'read', text })).turn) {
    const { move, ms } = await ask({ op: 'move', text, ...limit });
    text += move;
    times.push(ms);
  }
  return times.sort((one, other) => one - other);
}

async function timeOpponent() {
  await ask({ op: 'move', level: 1 });
  console.log(`${game} ready, to the first move: ${(performance.now() - began).toFixed(0)} ms`);
  for (const ms of [10, 100, 500]) {
    console.log(`longest move of a game at ms=${ms}: ${(await timeGame({ ms })).at(-1)?.toFixed(1)} ms`);
  }
  const seconds = (await timeGame({ level: 10 })).map((ms) => (ms / 1000).toFixed(2));
  console.log(`level 10: median ${seconds[seconds.length >> 1]} s, longest ${seconds.at(-1)} s`);
}

/** A number on every other cell of every other row, which ties the whole board together. @param {number} side */
function lattice(side) {
  const row = (/** @type {unknown} */ _, /** @type {number} */ y) => (y % 2 ? 'H2' : 'HH').repeat(side / 2);
  return [`${side}x${side}x${Math.round(0.2 * side * side)}`, ...Array.from({ length: side }, row)].join('\n');
}

/** The tiles in reverse, with two swapped where that makes it solvable. @param {number} side */
function reversed(side) {
  const tiles = Array.from({ length: side * side }, (_, cell) => side * side - 1 - cell);
  if (side % 2 === 0) tiles.unshift(...tiles.splice(1, 1));
  return tiles.join(' ');
}

async function strain() {
  for (const game of ['reversi', 'omok']) await ask({ game, op: 'move', ms: 1000 });
  for (const side of [4, 5, 10]) await ask({ game: 'slide', op: 'solve', text: reversed(side), ms: 3000 });
  for (const side of [12, 16, 20, 50]) {
    const { exact, ms } = await ask({ game: 'mines', op: 'odds', text: lattice(side) });
    console.log(`odds of a lattice of ${side}×${side}: ${exact ? 'exact' : 'estimated'} in ${ms.toFixed(0)} ms`);
  }
  const dense = { game: 'mines', op: 'deal', width: 30, height: 30, mines: 700, first: [9, 9] };
  const asked = performance.now();
  await ask(dense).catch(() => console.log(`a deal given up after ${(performance.now() - asked).toFixed(0)} ms`));
}

/** Each is just past a limit of docs/formats.md or docs/engine.md, and must be refused. */
async function overstep() {
  const MB = 2 ** 20;
  const requests = {
    'a line of 12 MB': { game: 'reversi', op: 'read', text: 'f'.repeat(12 * MB) },
    'a record of 8 MB': { op: 'recognise', text: 'f5'.repeat(4 * MB + 1) },
    'a file of 8 MB': { op: 'recognise', base64: Buffer.alloc(8 * MB + 1).toString('base64') },
    '400,000 lines': { op: 'recognise', text: 'h8\n'.repeat(400_002) },
    '20,000 games': { op: 'recognise', text: '(;GM[4];B[hh])'.repeat(20_001) },
    '1,000 variations deep': { op: 'recognise', text: `(;GM[4]${'(;B[hh]'.repeat(1001)}${')'.repeat(1002)}` },
    'a minefield of 51×51': { game: 'mines', op: 'odds', text: `51x51x1${`/${'H'.repeat(51)}`.repeat(51)}` },
    'a million tiles': { game: 'slide', op: 'read', text: '1 '.repeat(1e6) },
    'two million moves': { game: 'omok', op: 'read', text: 'h8'.repeat(2e6) },
    'five million values': { op: 'read', id: Array(5e6).fill(0) },
  };
  for (const [title, request] of Object.entries(requests)) {
    const [line, asked] = [JSON.stringify(request), performance.now()];
    const { error } = JSON.parse(await engine.answer(line));
    if (!error) throw new Error(`${title} was not refused`);
    console.log(`${title}: ${error.kind} in ${(performance.now() - asked).toFixed(0)} ms, ${megabytes()} MB`);
  }
}

function megabytes() {
  return ((memory?.buffer.byteLength ?? NaN) / 2 ** 20).toFixed(0);
}

await (game === 'all' ? strain() : game === 'limits' ? overstep() : timeOpponent());
console.log(`memory: ${megabytes()} MB`);
