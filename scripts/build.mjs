// Writes the static site to dist/.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT, compile, digest } from './wasm.mjs';

const OUT = join(ROOT, 'dist');
const BROWSERS = ['chrome108', 'firefox121', 'safari16.4'];

/**
 * @param {string} entry a file of `www`
 * @param {import('esbuild').BuildOptions} [options]
 */
function bundle(entry, options) {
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

/** The name under which each file is published. @type {Map<string, string>} */
const published = new Map();

/**
 * Writes a file under a name that changes with its content.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function publish(name, content) {
  const { name: stem, ext } = parse(name);
  const hashed = `${stem}.${digest(content)}${ext}`;
  writeFileSync(join(OUT, hashed), content);
  published.set(name, hashed);
}

/**
 * A file of `www`, with each `{{name}}` replaced by that file's published name.
 * @param {string} template
 */
function fill(template) {
  return readFileSync(join(ROOT, 'www', template), 'utf8').replace(/\{\{(.+?)\}\}/g, (_, name) => {
    const hashed = published.get(name);
    if (!hashed) throw new Error(`${template} names ${name}, which was not built`);
    return hashed;
  });
}

// Like functions side by side, and not inlined into each other, gzip best.
const FOR_SIZE = ['-Oz', '--one-caller-inline-max-function-size=40', '--reorder-functions-by-name'];

const page = compile('hanpan-web', 'page', FOR_SIZE);
rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
publish('page.wasm', page.wasm);
publish('main.js', bundle('main.js', { alias: { 'hanpan-web': page.bindings } }));
publish('style.css', bundle('style.css'));
publish('icon.svg', readFileSync(join(ROOT, 'www/icon.svg')));
writeFileSync(join(OUT, 'index.html'), fill('index.html').replace(/\n\s*/g, '\n'));
