// Prints what the built site weighs gzipped, and fails if a part is over its budget.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const DIST = new URL('../dist/', import.meta.url);

/** @type {{ part: string, files: RegExp, budgetKb: number }[]} */
const BUDGETS = [
  // Japanese is the largest of the three languages, of which a player downloads one.
  { part: 'page', files: /^(index|main|style|page|ja|service-worker)\./, budgetKb: 200 },
  { part: 'engine', files: /^engine\./, budgetKb: 150 },
  { part: 'reversi engine with its weights', files: /^(engine|reversi)[.-]/, budgetKb: 600 },
  { part: 'omok engine with its weights', files: /^(engine|omok)[.-]/, budgetKb: 300 },
];

for (const { part, files, budgetKb } of BUDGETS) {
  const names = readdirSync(DIST).filter((name) => files.test(name));
  const sizes = names.map((name) => gzipSync(readFileSync(new URL(name, DIST))).length / 1000);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const parts = names.map((name, index) => `${name.replace(/\.\w{10}\./, '.')} ${sizes[index].toFixed(1)}`);
  console.log(`${part}: ${total.toFixed(1)} KB gzipped of ${budgetKb} (${parts.join(', ')})`);
  if (total > budgetKb || names.length === 0) {
    console.error(names.length ? `The ${part} is over its budget.` : `dist/ has no ${part}.`);
    process.exitCode = 1;
  }
}
