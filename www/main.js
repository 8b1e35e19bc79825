import init, { start } from 'hanpan-web';
import { showCrash } from './crash.js';
import { keepOffline } from './install.js';

addEventListener('hanpan:crash', () => showCrash('crashed'));
addEventListener('hanpan:unloaded', () => showCrash('unloaded'));
addEventListener('error', (event) => {
  // An exception that passes through the wasm leaves it as broken as a panic does.
  if (event.error && event.filename.startsWith(new URL('.', import.meta.url).href)) {
    showCrash('crashed');
  }
});

/** Has the likely language on its way while the wasm, which decides, is still loading. */
function preloadPhrases() {
  const chosen = /lang=(\w+)/.exec(location.hash)?.[1] ?? localStorage.getItem('hanpan:setting:language');
  const files = document.getElementById('app')?.dataset ?? {};
  const href = [chosen ?? '', ...navigator.languages, 'en'].map((tag) => files[tag.slice(0, 2)]).find(Boolean);
  document.head.append(Object.assign(document.createElement('link'), { rel: 'preload', as: 'fetch', crossOrigin: '', href }));
}

try {
  preloadPhrases();
} catch {
  // Storage is blocked. The phrases only come a little later.
}

const wasm = /** @type {HTMLLinkElement} */ (document.getElementById('wasm'));
// Without HTTPS, or in a private window, there is no service worker. All else still works.
addEventListener('hanpan:started', () => keepOffline().catch(() => {}));
init({ module_or_path: wasm.href }).then(start, (error) => {
  console.error(error);
  showCrash('unloaded');
});
