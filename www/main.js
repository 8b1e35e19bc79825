import init, { learn, start } from 'hanpan-web';
import { showCrash } from './crash.js';
import { keepOffline } from './install.js';

addEventListener('hanpan:crash', () => showCrash('crashed'));
addEventListener('error', (event) => {
  // An exception that passes through the wasm leaves it as broken as a panic does.
  if (event.error && event.filename.startsWith(new URL('.', import.meta.url).href)) {
    showCrash('crashed');
  }
});

/** Fetches the likely language while the wasm, which decides and has English, is still loading. */
async function likelyPhrases() {
  const chosen = /lang=(\w+)/.exec(location.hash)?.[1] ?? localStorage.getItem('hanpan:setting:language');
  const files = document.getElementById('app')?.dataset ?? {};
  const language = [chosen ?? '', ...navigator.languages].map((tag) => tag.slice(0, 2)).find((tag) => tag === 'en' || tag in files) ?? 'en';
  const file = files[language];
  if (!file) return undefined;
  const response = await fetch(file);
  return response.ok ? { language, text: await response.text() } : undefined;
}

const wasm = /** @type {HTMLLinkElement} */ (document.getElementById('wasm'));
// Without HTTPS, or in a private window, there is no service worker. All else still works.
addEventListener('hanpan:started', () => keepOffline().catch(() => {}));
Promise.all([likelyPhrases().catch(() => {}), init({ module_or_path: wasm.href })]).then(
  ([phrases]) => {
    if (phrases) learn(phrases.language, phrases.text);
    start();
  },
  (error) => {
    console.error(error);
    showCrash('unloaded');
  },
);
