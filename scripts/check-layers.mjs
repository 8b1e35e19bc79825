// Holds the page's import rules, which docs/building.md lists: node scripts/check-layers.mjs crates/web/src
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readCrate } from './rust-imports.mjs';

/** @typedef {import('./rust-imports.mjs').Source} Source */

/** @type {Record<string, string[] | undefined>} */
const MAY_IMPORT = {
  app: ['screens', 'modes', 'games', 'board', 'ui', 'platform'],
  screens: ['modes', 'games', 'board', 'ui'],
  modes: ['games', 'board', 'ui'],
  games: ['board', 'ui'],
  board: ['ui'],
  ui: [],
  platform: ['board', 'ui'],
};
const BROWSER_CRATES = ['web_sys', 'js_sys', 'wasm_bindgen', 'wasm_bindgen_futures', 'idb'];
/** It starts the page, so it may name anything. */
const ROOT = 'lib.rs';

const folder = process.argv[2];
if (!folder || !existsSync(join(folder, ROOT))) {
  console.error(`Usage: check-layers.mjs <a folder that has a ${ROOT}>`);
  process.exit(2);
}

/** @param {string} file */
const layerOf = (file) => file.split(/[/.]/)[0];

/** @param {string} file @param {number} line */
const place = (file, line) => `${join(folder, file)}:${line}`;

/** A file outside the seven folders is above them all, but is not `app`. @param {string} from @param {string} to */
const mayImport = (from, to) => from === to || (MAY_IMPORT[from]?.includes(to) ?? to !== 'platform');

/** @param {Source} source */
function layerFaults({ file, imports }) {
  return imports
    .filter((it) => file !== ROOT && !mayImport(layerOf(file), layerOf(it.file)))
    .map((it) => `${place(file, it.line)}: ${layerOf(file)} may not import ${it.file}`);
}

/** @param {Source} source */
function browserFaults({ file, paths }) {
  if (file === ROOT || layerOf(file) === 'platform') return [];
  return paths
    .filter(({ segments }) => BROWSER_CRATES.includes(segments[0]))
    .map(({ segments, line }) => `${place(file, line)}: only platform may name ${segments[0]}`);
}

/**
 * The shortest way from a file back to itself, as its imports in order.
 * @param {string} start
 * @param {Map<string, Source>} sources
 */
function circleThrough(start, sources) {
  /** @type {Map<string, { from: string, line: number, to: string }[]>} */
  const ways = new Map([[start, []]]);
  // A map's iterator also visits what is added on the way, which makes this breadth first.
  for (const [from, way] of ways) {
    for (const { file, line } of sources.get(from)?.imports ?? []) {
      const longer = [...way, { from, line, to: file }];
      if (file === start) return longer;
      if (!ways.has(file)) ways.set(file, longer);
    }
  }
  return [];
}

/** Enough circles to show every file that is in one, the shortest first. @param {Source[]} sources */
function circleFaults(sources) {
  const byFile = new Map(sources.map((source) => [source.file, source]));
  const circles = sources.map(({ file }) => circleThrough(file, byFile)).sort((a, b) => a.length - b.length);
  const shown = new Set();
  const faults = [];
  for (const circle of circles) {
    if (circle.every(({ from }) => shown.has(from))) continue;
    for (const { from } of circle) shown.add(from);
    const steps = circle.map(({ from, line, to }) => `\n  ${place(from, line)} imports ${to}`);
    faults.push(`These files import each other in a circle:${steps.join('')}`);
  }
  return faults;
}

const sources = readCrate(folder);
const faults = new Set([...sources.flatMap(layerFaults), ...sources.flatMap(browserFaults), ...circleFaults(sources)]);
for (const fault of faults) console.error(fault);
if (faults.size > 0) process.exitCode = 1;
