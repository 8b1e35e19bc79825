// The engine of dist/, the very files that the page runs.
import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';

export const DIST = new URL('../dist/', import.meta.url);

/**
 * @param {URL} [dist] another build's
 * @returns {ReturnType<typeof import('../www/engine/host.js').startEngine>}
 */
export async function shippedEngine(dist = DIST) {
  const host = existsSync(dist) && readdirSync(dist).find((name) => /^engine\.\w+\.js$/.test(name));
  if (!host) throw new Error(`${dist.pathname} has no engine: run \`make dist\` first`);
  const { startEngine } = await import(new URL(host, dist).href);
  return startEngine((/** @type {string} */ name) => readFile(new URL(name, dist)));
}
