// Makes a file for each language from the phrases that crates/web/src/text/apart.rs compiles in.

const LANGUAGES = ['en', 'ko', 'ja'];

/** @param {string} path a Rust module's */
function moduleNumber(path) {
  return Buffer.from(path).reduce((number, byte) => (number * 31 + byte) % 4093, 0);
}

/**
 * @param {Uint8Array<ArrayBuffer>} wasm as rustc wrote it
 * @returns {[language: string, text: string][]}
 */
export function phrasebooks(wasm) {
  const [section] = WebAssembly.Module.customSections(new WebAssembly.Module(wasm), 'phrases');
  const modules = Buffer.from(section).toString().trimEnd().split('\n').sort().map((line) => line.split('\t'));
  const taken = new Map();
  for (const [path] of modules) {
    const rival = taken.get(moduleNumber(path));
    if (rival) throw new Error(`the phrases of ${path} and ${rival} get the same number: rename either module`);
    taken.set(moduleNumber(path), path);
  }
  return LANGUAGES.map((language, place) => {
    const isOwn = (/** @type {string} */ _, /** @type {number} */ index) => index % LANGUAGES.length === place;
    const lines = modules.map(([path, ...forms]) => [moduleNumber(path), ...forms.filter(isOwn)].join('\t'));
    return [language, lines.join('\n')];
  });
}
