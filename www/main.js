import init, { learn, start } from 'hanpan-web';
import { showCrash } from './crash.js';
import { keepOffline } from './install.js';
import { whileLoading } from './loading.js';

/** Once the wasm is ready, the phrases get this long. Then the wasm asks for them once more itself. */
const GRACE_MS = 1000;

const files = document.getElementById('app')?.dataset ?? {};
const wasm = /** @type {HTMLLinkElement} */ (document.getElementById('wasm'));

addEventListener('hanpan:crash', () => showCrash('crashed'));
addEventListener('error', (event) => {
  // An exception that passes through the wasm leaves it as broken as a panic does.
  // One in a script that the host has added is none of ours.
  if (event.error && [import.meta.url, wasm.href].some((url) => event.filename.startsWith(url))) {
    dispatchEvent(new Event('hanpan:crash'));
  }
});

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

/** English is in the wasm. @param {string} language @param {AbortSignal} signal */
async function phrasesOf(language, signal) {
  const file = files[language];
  const response = file ? await fetch(file, { signal }) : undefined;
  return response?.ok ? response.text() : undefined;
}

/** Ends once there is something to see. @param {string} language */
async function load(language) {
  const stall = new AbortController();
  const download = phrasesOf(language, stall.signal).catch(() => {});
  // Only with these options, and no `crossorigin` on the link, does WebKit use what was preloaded.
  await init({ module_or_path: fetch(wasm.href, { mode: 'no-cors', credentials: 'include' }) });
  setTimeout(() => stall.abort(), GRACE_MS);
  const phrases = await download;
  if (phrases) learn(language, phrases);
  await new Promise((resolve) => {
    addEventListener('hanpan:started', resolve);
    addEventListener('hanpan:crash', resolve);
    start();
  });
}

const language = likelyLanguage();
// Without HTTPS, or in a private window, there is no service worker. All else still works.
addEventListener('hanpan:started', () => keepOffline().catch(() => {}));
// This starts the browser's audio in the background, which would otherwise hold up the first move. The list is not read.
addEventListener('hanpan:started', () => navigator.mediaDevices?.enumerateDevices().catch(() => {}));
// The browser starts its storage meanwhile, and so opens the database sooner.
Promise.resolve().then(() => indexedDB.databases()).catch(() => {});
whileLoading(language, load(language)).catch((error) => {
  console.error(error);
  showCrash('unloaded');
});
