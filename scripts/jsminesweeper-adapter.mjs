// Lets the benchmarks talk to a copy of JSMinesweeper: node scripts/jsminesweeper-adapter.mjs FOLDER
// The folder is its "Minesweeper". Only `odds`, from its probability engine alone.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

const SCRIPTS = ['Utility/PrimeSieve', 'Utility/Binomial', 'client/Tile', 'client/Board', 'client/Brute_force', 'client/solver_main', 'client/solver_probability_engine'];
// Its page makes these, and its scripts expect them.
const GLOBALS = 'const analysisMode = false, binomialCache = new BinomialCache(5000, 500, new Binomial(3000, 500));';

const sources = SCRIPTS.map((name) => readFileSync(resolve(process.argv[2] ?? '.', `${name}.js`), 'utf8'));
const load = new Function('console', `${sources.join('\n')}\n${GLOBALS}\nreturn { Board, ProbabilityEngine }`);
const { Board, ProbabilityEngine } = load({ log() {} });

for await (const line of createInterface({ input: process.stdin })) {
  const [header, ...rows] = JSON.parse(line).text.split('\n');
  const [width, height, mines] = header.split('x').map(Number);
  const board = new Board(0, width, height, mines, 0, 'safe');
  /** @type {any[]} */
  const tiles = board.tiles;
  [...rows.join('')].forEach((symbol, index) => symbol === 'H' || tiles[index].setValue(Number(symbol)));
  const covered = tiles.filter((tile) => tile.isCovered());
  /** @param {any} tile */
  const isAtFrontier = (tile) => board.getAdjacent(tile).some((/** @type {any} */ near) => near.isCovered() !== tile.isCovered());
  const numbers = tiles.filter((tile) => !tile.isCovered() && isAtFrontier(tile));
  const options = { playStyle: 1, verbose: false, fullProbability: true };
  const engine = new ProbabilityEngine(board, numbers, covered.filter(isAtFrontier), covered.length, mines, options);
  engine.process();
  console.log(JSON.stringify({ odds: covered.map((tile) => 1 - engine.getProbability(tile)) }));
}
