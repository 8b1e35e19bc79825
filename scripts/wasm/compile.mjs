// Compiles a crate to optimised wasm and its JavaScript bindings.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { namedInOrder } from './order.mjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
const SCRIPTS = fileURLToPath(new URL('.', import.meta.url));
// Functions that are merged, or inlined into their one caller, gzip worse.
const FOR_SIZE = [
  '--flatten', '--rereloop', '-Oz', '--gufa', '-Oz', '--converge', '--zero-filled-memory',
  '--skip-pass=merge-similar-functions', '--one-caller-inline-max-function-size=40',
];
// The data follows the stack, and an address under 1 MB takes a byte less to write.
const STACK_BYTES = 768 << 10;
const TRIPLE = 'wasm32-unknown-unknown';
const CARGO_HOME = process.env.CARGO_HOME ?? join(homedir(), '.cargo');

/** @param {string | Uint8Array} content */
export function digest(content) {
  return createHash('sha256').update(content).digest('hex').slice(0, 10);
}

/** @param {string} command @param {string[]} args @param {string[]} [rustFlags] */
function run(command, args, rustFlags = []) {
  // Panic messages name source files. They should not name the builder's folders.
  const flags = [`--remap-path-prefix=${CARGO_HOME}=cargo`, `-Clink-arg=-zstack-size=${STACK_BYTES}`, ...rustFlags];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') };
  return execFileSync(command, args, { cwd: ROOT, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/**
 * Gives the bindings the short names that wasm-opt gave the imports and exports. The long ones
 * end in hashes, which gzip cannot shrink.
 * @param {string} bindings
 * @param {{ imports: string[][], exports: string[][] }} renamed each row ends in the old name and the new
 */
function shorten(bindings, renamed) {
  const names = (/** @type {string[][]} */ rows) => new Map(rows.map((row) => [row.at(-2), row.at(-1)]));
  const [imports, exports] = [names(renamed.imports), names(renamed.exports)];
  return bindings
    .replace('"./bindings_bg.js":', 'a:')
    .replace(/\b__wb\w+(?=:)/g, (name) => imports.get(name) ?? name)
    .replace(/(?<=\bwasm\.)\w+/g, (name) => exports.get(name) ?? name);
}

/**
 * @param {string} crate
 * @param {string} profile
 * @param {(wasm: Buffer<ArrayBuffer>) => Buffer} trim takes out what the site has no use for
 * @param {{ rustFlags?: string[], features?: string }} [options]
 * @returns {{ wasm: Buffer, bindings: string, unoptimised: Buffer<ArrayBuffer> }} the bindings as a path
 */
export function compile(crate, profile, trim, { rustFlags, features = '' } = {}) {
  run('cargo', ['build', '--locked', '--package', crate, '--profile', profile, '--target', TRIPLE, `--features=${features}`], rustFlags);
  const compiled = join(TARGET, TRIPLE, profile, `${crate.replace('-', '_')}.wasm`);
  const folder = join(TARGET, 'site', crate);
  const [wasm, bindings] = [join(folder, 'bindings_bg.wasm'), join(folder, 'bindings.js')];
  const inputs = [compiled, ...readdirSync(SCRIPTS).map((name) => join(SCRIPTS, name))].map((path) => readFileSync(path));
  const done = join(folder, digest(Buffer.concat(inputs)));
  if (!existsSync(done)) {
    rmSync(folder, { recursive: true, force: true });
    const flags = ['--no-typescript', '--omit-default-module-path', '--remove-producers-section'];
    run('wasm-bindgen', [compiled, '--target=web', '--out-name=bindings', `--out-dir=${folder}`, ...flags]);
    /** @param {(wasm: Buffer<ArrayBuffer>) => Buffer} prepare @param {string[]} passes */
    const optimise = (prepare, passes) => {
      writeFileSync(wasm, prepare(readFileSync(wasm)));
      return run(process.execPath, ['node_modules/binaryen/bin/wasm-opt', wasm, ...passes, '-o', wasm]);
    };
    optimise(trim, FOR_SIZE);
    const renamed = optimise(namedInOrder, ['--reorder-functions-by-name', '--minify-imports-and-exports-and-modules', '--strip-target-features']);
    writeFileSync(bindings, shorten(readFileSync(bindings, 'utf8'), JSON.parse(renamed)));
    writeFileSync(done, '');
  }
  return { wasm: readFileSync(wasm), bindings, unoptimised: readFileSync(compiled) };
}
