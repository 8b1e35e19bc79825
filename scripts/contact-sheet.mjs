// Draws every opponent in every mood, large and small, on the light and the dark theme.
// Usage: node scripts/contact-sheet.mjs sheet.png
import { readFileSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';

const ANIMALS = ['chick', 'bunny', 'puppy', 'cat', 'fox', 'owl', 'wolf', 'bear', 'tiger', 'dragon'];
const SURFACES = ['#f5f2ea', '#16181c'];
const MOODS = 6;
const LARGE = 160;
const SMALL = 32;
const GAP = 16;
const PANEL = MOODS * (LARGE + SMALL) + 3 * GAP;
const HEIGHT = ANIMALS.length * (LARGE + GAP) + GAP;

/**
 * An animal's moods side by side, as an image of their own because the files share their ids.
 * @param {string} animal @param {number} x @param {number} y @param {number} size
 */
function strip(animal, x, y, size) {
  const data = readFileSync(new URL(`../www/faces/${animal}.svg`, import.meta.url), 'base64');
  return `<image x="${x}" y="${y}" width="${MOODS * size}" height="${size}" href="data:image/svg+xml;base64,${data}"/>`;
}

/** @param {string} surface @param {number} column */
function panel(surface, column) {
  const rows = ANIMALS.map((animal, row) => {
    const y = GAP + row * (LARGE + GAP);
    return strip(animal, GAP, y, LARGE) + strip(animal, MOODS * LARGE + 2 * GAP, y + (LARGE - SMALL) / 2, SMALL);
  });
  return `<g transform="translate(${column * PANEL})"><rect width="${PANEL}" height="${HEIGHT}" fill="${surface}"/>${rows.join('')}</g>`;
}

const [path] = process.argv.slice(2);
if (!path) {
  console.error('Usage: node scripts/contact-sheet.mjs sheet.png');
  process.exit(2);
}
const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="${SURFACES.length * PANEL}" height="${HEIGHT}">${SURFACES.map(panel).join('')}</svg>`;
writeFileSync(path, new Resvg(sheet, { font: { loadSystemFonts: false } }).render().asPng());
