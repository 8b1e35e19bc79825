import init, { learn, start } from 'hanpan-web';
import { showCrash } from './crash.js';
import { keepOffline } from './install.js';
import { whileLoading } from './loading.js';

addEventListener('hanpan:crash', () => showCrash('crashed'));
addEventListener('error', (event) => {
  // An exception that passes through the wasm leaves it as broken as a panic does.
  if (event.error && event.filename.startsWith(new URL('.', import.meta.url).href)) {
    showCrash('crashed');
  }
});

const files = document.getElementById('app')?.dataset ?? {};

/** The wasm decides, but it has yet to load. */
function likelyLanguage() {
  let chosen = /lang=(\w+)/.exec(location.hash)?.[1];
  try {
    chosen ??= localStorage.getItem('hanpan:setting:language') ?? undefined;
  } catch {
    // Storage is blocked.
  }
  return [chosen ?? '', ...navigator.languages].map((tag) => tag.slice(0, 2)).find((tag) => tag === 'en' || tag in files) ?? 'en';
}

/** English is in the wasm. @param {string} language */
async function phrasesOf(language) {
  const file = files[language];
  const response = file ? await fetch(file) : undefined;
  return response?.ok ? response.text() : undefined;
}

const language = likelyLanguage();
const wasm = /** @type {HTMLLinkElement} */ (document.getElementById('wasm'));
// Without HTTPS, or in a private window, there is no service worker. All else still works.
addEventListener('hanpan:started', () => keepOffline().catch(() => {}));
// The browser starts its storage meanwhile, and so opens the database sooner.
Promise.resolve().then(() => indexedDB.databases()).catch(() => {});
whileLoading(language, Promise.all([phrasesOf(language).catch(() => {}), init({ module_or_path: wasm.href })])).then(
  ([phrases]) => {
    if (phrases) learn(language, phrases);
    start();
  },
  (error) => {
    console.error(error);
    showCrash('unloaded');
  },
);
