// The pieces that a build puts together.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
const BROWSERS = ['chrome108', 'firefox121', 'safari16.4'];
const SERVICE_WORKER = 'service-worker.js';

/** @param {string | Uint8Array} content */
export function digest(content) {
  return createHash('sha256').update(content).digest('hex').slice(0, 10);
}

/**
 * @param {string} entry a file of `www`
 * @param {import('esbuild').BuildOptions} [options]
 */
export function bundle(entry, options) {
  const { outputFiles } = buildSync({
    entryPoints: [join(ROOT, 'www', entry)],
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: BROWSERS,
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * Writes the service worker for whatever the folder holds, so that no file can be forgotten.
 * @param {string} folder
 */
export function writeServiceWorker(folder) {
  const names = readdirSync(folder).filter((name) => name !== SERVICE_WORKER);
  /** @param {string} name */
  const integrity = (name) => `sha256-${createHash('sha256').update(readFileSync(join(folder, name))).digest('base64')}`;
  const files = JSON.stringify(Object.fromEntries(names.sort().map((name) => [name, integrity(name)])));
  const define = { FILES: files, RELEASE: JSON.stringify(digest(files)) };
  writeFileSync(join(folder, SERVICE_WORKER), bundle(`offline/${SERVICE_WORKER}`, { define, format: 'iife' }));
}
