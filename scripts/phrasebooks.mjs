// Gathers the page's `words.json` files into one file for each language that is not compiled in.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, posix, sep } from 'node:path';

const LANGUAGES = ['ko', 'ja'];

/** @typedef {{ key: string, file: string, texts: Record<string, unknown> | null }} Phrase */

/** @param {string} root @param {string} path of a `words.json` under it @returns {Phrase[]} */
function phrasesOf(root, path) {
  const [file, folder] = [join(root, path), dirname(path).replaceAll(sep, '/')];
  try {
    const words = JSON.parse(readFileSync(file, 'utf8'));
    return Object.entries(words).map(([name, texts]) => ({ key: posix.join(folder, name), file, texts }));
  } catch (cause) {
    throw new Error(`${file} cannot be read: ${cause}`, { cause });
  }
}

/** @param {Phrase} phrase @param {string} language */
function textOf({ key, file, texts }, language) {
  const text = texts?.[language];
  if (typeof text !== 'string') throw new Error(`${file}: ${key} has no "${language}"`);
  return text;
}

/** @param {string} root */
function allPhrases(root) {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) => basename(path) === 'words.json');
  // Sorted, so that the files' hashes do not depend on the file system.
  return paths.sort().flatMap((path) => phrasesOf(root, path));
}

/**
 * Looks a phrase up in every language, English first.
 * @param {string} root
 * @returns {(key: string) => [language: string, text: string][]}
 */
export function translations(root) {
  const phrases = allPhrases(root);
  return (key) => {
    const phrase = phrases.find((each) => each.key === key);
    if (!phrase) throw new Error(`there is no phrase ${key}`);
    return ['en', ...LANGUAGES].map((language) => [language, textOf(phrase, language)]);
  };
}

/**
 * A phrase's key is its folder under `root` and its name, as in `games/mines/FLAG`.
 * @param {string} root
 * @returns {[language: string, json: string][]}
 */
export function phrasebooks(root) {
  const phrases = allPhrases(root);
  return LANGUAGES.map((language) => {
    const entries = phrases.map((phrase) => [phrase.key, textOf(phrase, language)]);
    return [language, JSON.stringify(Object.fromEntries(entries))];
  });
}
