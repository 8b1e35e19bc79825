// Prints what the built site weighs gzipped. With --check, it fails if a part is over its limit.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const DIST = new URL('../dist/', import.meta.url);

/** @type {{ part: string, files: RegExp, limitKb?: number }[]} */
const PARTS = [
  // English is compiled in. Japanese is the larger of the others, of which a player downloads one.
  { part: 'page', files: /^(index|main|style|page|ja|service-worker)\./, limitKb: 760 },
  { part: 'engine', files: /^engine\./, limitKb: 550 },
  { part: 'far play transport', files: /^far\./, limitKb: 40 },
  { part: 'reversi weights and openings', files: /^reversi(\.|-openings)/, limitKb: 300 },
  { part: 'omok weights and openings', files: /^omok(\.|-openings)/, limitKb: 1000 },
  { part: 'bank of reversi problems', files: /^reversi-problems/, limitKb: 400 },
  { part: 'bank of omok problems', files: /^omok-problems/, limitKb: 400 },
  { part: 'courses', files: /^course-/ },
];

for (const { part, files, limitKb } of PARTS) {
  const names = readdirSync(DIST).filter((name) => files.test(name));
  const sizes = names.map((name) => gzipSync(readFileSync(new URL(name, DIST))).length / 1000);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const each = names.map((name, index) => `${name.replace(/\.\w{10}\./, '.')} ${sizes[index].toFixed(1)}`);
  console.log(`${part}: ${total.toFixed(1)} KB gzipped${limitKb ? ` of ${limitKb}` : ''} (${each.join(', ')})`);
  if (process.argv.includes('--check') && (total > (limitKb ?? Infinity) || names.length === 0)) {
    console.error(names.length ? `The ${part} is over its limit.` : `dist/ has no ${part}.`);
    process.exitCode = 1;
  }
}
