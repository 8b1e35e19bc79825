// Finds which file of a crate each path leads to. Modules are taken from the folders, since a macro may declare them.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { GENERATED, readPaths } from './rust-paths.mjs';

/**
 * @typedef {import('./rust-paths.mjs').Path} Path
 * @typedef {{ file: string, line: number }} Import
 * @typedef {{ file: string, paths: Path[], imports: Import[] }} Source
 * @typedef {Map<string, string>} Files Each module's file, by its path: `games/omok` is in `games/omok/mod.rs`.
 */

/** @param {string} file */
const moduleOf = (file) => (file === 'lib.rs' ? [] : file.replace(/(\/mod)?\.rs$/, '').split('/'));

/** @param {string[]} path @param {string[]} prefix */
const startsWith = (path, prefix) => prefix.every((name, index) => path[index] === name);

/**
 * The file of the deepest module in a path. Generated words count as a file that imports nothing.
 * @param {string[]} path From the crate's root.
 * @param {Files} files
 * @returns {string}
 */
function fileOf(path, files) {
  if (path.length === 0) return 'lib.rs';
  if (path.at(-1) === GENERATED) return path.join('/');
  return files.get(path.join('/')) ?? fileOf(path.slice(0, -1), files);
}

/**
 * Each other file that the paths lead to, with the first line that does.
 * @param {string} file
 * @param {Path[]} paths
 * @param {Files} files
 * @returns {Import[]}
 */
function importsOf(file, paths, files) {
  const uses = paths.filter((path) => path.alias);

  /**
   * What a path may mean, from the crate's root. Another crate's path means nothing.
   * @param {Path} path
   * @param {Path[]} usable The `use`s not yet followed, so that following them ends.
   * @returns {string[][]}
   */
  function resolve({ segments, scope }, usable) {
    const here = [...moduleOf(file), ...scope];
    const [first, ...rest] = segments;
    if (first === 'crate') return [rest];
    if (first === 'self') return [[...here, ...rest]];
    if (first === 'super') {
      const ups = segments.lastIndexOf('super') + 1;
      return [[...here.slice(0, -ups), ...segments.slice(ups)]];
    }
    /** @param {string[]} path */
    const isModule = (path) => files.has(path.join('/'));
    if (isModule([...here, first])) return [[...here, ...segments]];
    // In a list of games, `$game::entry` is every child module that has an `entry`.
    if (first?.startsWith('$')) {
      const modules = [...files.values()].map(moduleOf);
      const children = modules.filter((it) => it.length === here.length + 1 && startsWith(it, here));
      return children.filter((child) => isModule([...child, rest[0]])).map((child) => [...child, ...rest]);
    }
    const inScope = usable.filter((use) => use.scope.join() === scope.join());
    /** @param {string} alias */
    const follow = (alias) =>
      inScope
        .filter((use) => use.alias === alias)
        .flatMap((use) => resolve(use, usable.filter((other) => other.alias !== alias)));
    const named = follow(first).map((target) => [...target, ...rest]);
    if (named.length > 0) return named;
    const globbed = follow('*').map((glob) => [...glob.slice(0, -1), first]);
    return globbed.filter(isModule).map((module) => [...module, ...rest]);
  }

  // A bare name is a variable, or an item whose `use` is counted.
  return paths
    .filter((path) => path.alias || path.segments.length > 1)
    .flatMap((path) => resolve(path, uses).map((target) => ({ file: fileOf(target, files), line: path.line })))
    .filter((it, index, all) => it.file !== file && all.findIndex((first) => first.file === it.file) === index);
}

/** The files under a crate's `src`, but for those that only tests use. @param {string} folder @returns {Source[]} */
export function readCrate(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.rs'));
  const read = names.sort().map((name) => ({
    file: name.replaceAll(sep, '/'),
    ...readPaths(readFileSync(join(folder, name), 'utf8')),
  }));
  const tests = read.flatMap(({ file, testModules }) => testModules.map((test) => [...moduleOf(file), ...test]));
  const files = new Map(read.map(({ file }) => [moduleOf(file).join('/'), file]));
  return read
    .filter(({ file }) => !tests.some((test) => startsWith(moduleOf(file), test)))
    .map(({ file, paths }) => ({ file, paths, imports: importsOf(file, paths, files) }));
}
