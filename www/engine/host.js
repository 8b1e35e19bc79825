// Runs the engine's wasm. The page's worker and scripts/engine.mjs both use this very file.
import init, { Engine } from 'hanpan-worker';
import { download } from './download.js';
import { Heartbeat } from './heartbeat.js';

/** @typedef {(name: string) => Promise<Uint8Array<ArrayBuffer>>} Reader gives a file of the site */

/**
 * @param {Reader} read
 * @param {Heartbeat} [heartbeat]
 * @returns {Promise<{ answer: (line: string) => Promise<string>, load: (file: string) => Promise<void> }>}
 */
export async function startEngine(read, heartbeat) {
  await init({ module_or_path: await read(ENGINE_FILES.wasm) });
  const engine = Engine.start();

  /** @param {string} file */
  async function load(file) {
    engine.load(file, await read(ENGINE_FILES[file]));
  }

  /** @param {string} line */
  async function answer(line) {
    try {
      for (let file = engine.lacks(line); file; file = engine.lacks(line)) await load(file);
    } catch (cause) {
      const error = { kind: 'no_weights', message: cause instanceof Error ? cause.message : String(cause) };
      return JSON.stringify({ id: JSON.parse(line).id, error });
    }
    return engine.answer(line, heartbeat);
  }

  return { answer, load };
}

/** A message is a request and is answered by another, as an object or as JSON text. */
function serveMessages() {
  // Anyone who has not asked for a heartbeat takes the next message for the answer.
  const heartbeat = self.name === 'heartbeat' ? new Heartbeat() : undefined;
  /** Requests that wait together share a download, and so its failure. @type {Map<string, ReturnType<Reader>>} */
  const downloads = new Map();
  const started = startEngine((name) => {
    const bytes = downloads.get(name) ?? download(name);
    downloads.set(name, bytes);
    return bytes;
  }, heartbeat);
  // A failure must reach the page as the worker's "error", which a rejected promise does not.
  let queue = started.then(() => {}).catch(reportError);
  let unanswered = 0;
  addEventListener('message', ({ data }) => {
    const isText = typeof data === 'string';
    if (unanswered++ === 0) heartbeat?.start();
    queue = queue
      .then(async () => (await started).answer(isText ? data : JSON.stringify(data)))
      .then((line) => postMessage(isText ? line : JSON.parse(line)))
      .catch(reportError)
      .then(() => {
        if (--unanswered > 0) return;
        heartbeat?.stop();
        downloads.clear();
      });
  });
}

if ('WorkerGlobalScope' in globalThis) serveMessages();
