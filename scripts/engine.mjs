// The engine protocol on standard input and output, answered by the wasm and weights in dist/.
import { createInterface } from 'node:readline';
import { shippedEngine } from './shipped-engine.mjs';

process.stdout.on('error', () => process.exit());

const engine = await shippedEngine().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
// Loaded now, so that the first search has all its time. A failure is reported to whoever asks.
for (const game of ['reversi', 'omok']) await engine.load(game).catch(() => {});

for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
  if (line.trim()) console.log(await engine.answer(line));
}
