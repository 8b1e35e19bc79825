// The shipped engine's start-up, memory, timekeeping and top level: node scripts/bench-engine.mjs GAME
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

await ask({ op: 'move', level: 1 });
console.log(`${game} ready, to the first move: ${(performance.now() - began).toFixed(0)} ms`);
for (const ms of [10, 100, 500]) {
  console.log(`longest move of a game at ms=${ms}: ${(await timeGame({ ms })).at(-1)?.toFixed(1)} ms`);
}
const seconds = (await timeGame({ level: 10 })).map((ms) => (ms / 1000).toFixed(2));
console.log(`level 10: median ${seconds[seconds.length >> 1]} s, longest ${seconds.at(-1)} s`);
console.log(`memory: ${((memory?.buffer.byteLength ?? NaN) / 2 ** 20).toFixed(0)} MB`);
