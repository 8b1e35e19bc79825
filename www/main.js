import init, { start } from 'hanpan-web';
import { showCrash } from './crash.js';
import { keepOffline } from './install.js';

addEventListener('hanpan:crash', () => showCrash('crashed'));
addEventListener('error', (event) => {
  // An exception that passes through the wasm leaves it as broken as a panic does.
  if (event.error && event.filename.startsWith(new URL('.', import.meta.url).href)) {
    showCrash('crashed');
  }
});

const wasm = /** @type {HTMLLinkElement} */ (document.getElementById('wasm'));
init({ module_or_path: wasm.href }).then(
  () => {
    start();
    // Without HTTPS, or in a private window, there is no service worker. All else still works.
    keepOffline().catch(() => {});
  },
  (error) => {
    console.error(error);
    showCrash('unloaded');
  },
);
