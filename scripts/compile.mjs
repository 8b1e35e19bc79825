// Compiles a crate to wasm and its JavaScript bindings, with wasm-pack and wasm-opt.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { ROOT, digest } from './site.mjs';

/** @typedef {{ wasm: Buffer, bindings: string }} Compiled the bindings as a path */

const OUT = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'site');
const CARGO_HOME = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
// wasm-pack's own wasm-opt is a download, and years older than the one in package-lock.json.
const WASM_OPT = join(ROOT, 'node_modules/binaryen/bin/wasm-opt');

/**
 * @param {string} crate a folder of `crates`
 * @param {string} profile wasm-pack's option that names one
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Compiled}
 */
function pack(crate, profile, env) {
  const folder = join(OUT, crate);
  const options = ['--target=web', '--mode=no-install', '--no-opt', '--no-pack', '--no-typescript', '--out-name=bindings', `--out-dir=${folder}`];
  const args = ['--log-level=warn', 'build', join('crates', crate), profile, ...options, '--', '--locked'];
  execFileSync('wasm-pack', args, { cwd: ROOT, env, stdio: 'inherit' });
  return { wasm: readFileSync(join(folder, 'bindings_bg.wasm')), bindings: join(folder, 'bindings.js') };
}

/**
 * The last result is kept, because wasm-opt is by far the slowest step of a build that changes nothing.
 * @param {string} crate one that has just been packed
 * @param {string[]} passes
 */
function optimise(crate, passes) {
  const folder = join(OUT, crate);
  const [input, partial] = [join(folder, 'bindings_bg.wasm'), join(folder, 'partial.wasm')];
  const inputs = Buffer.concat([readFileSync(input), readFileSync(WASM_OPT), Buffer.from(passes.join(' '))]);
  const output = join(folder, `optimised.${digest(inputs)}.wasm`);
  if (!existsSync(output)) {
    for (const name of readdirSync(folder)) if (name.startsWith('optimised.')) rmSync(join(folder, name));
    execFileSync(process.execPath, [WASM_OPT, input, ...passes, '-o', partial], { stdio: 'inherit' });
    renameSync(partial, output);
  }
  return readFileSync(output);
}

/**
 * @param {string} crate a folder of `crates`
 * @param {{ profile: string, passes: string[], rustFlags?: string[] }} options Cargo's profile, and wasm-opt's options
 * @returns {Compiled}
 */
export function compile(crate, { profile, passes, rustFlags = [] }) {
  // Panic messages name source files. They should not name the builder's folders.
  const flags = [`--remap-path-prefix=${CARGO_HOME}=cargo`, ...rustFlags];
  const { bindings } = pack(crate, `--profile=${profile}`, { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') });
  return { wasm: optimise(crate, passes), bindings };
}

/**
 * Shares what it compiles with `wasm-pack test`, and keeps function names for stack traces.
 * @param {string} crate a folder of `crates`
 */
export function compileUnoptimised(crate) {
  return pack(crate, '--dev');
}
