// Runs the engine's wasm. The page's worker and scripts/engine.mjs both use this very file.
import init, { Engine } from 'hanpan-worker';

/** @typedef {(name: string) => Promise<Uint8Array<ArrayBuffer>>} Reader gives a file of the site */

/**
 * @param {Reader} read
 * @returns {Promise<{ answer: (line: string) => Promise<string>, load: (file: string) => Promise<void> }>}
 */
export async function startEngine(read) {
  await init({ module_or_path: await read(ENGINE_FILES.wasm) });
  const engine = Engine.start();

  /** @param {string} file */
  async function load(file) {
    engine.load(file, await read(ENGINE_FILES[file]));
  }

  /** @param {string} line */
  async function answer(line) {
    const file = engine.lacks(line);
    try {
      if (file) await load(file);
    } catch (cause) {
      const error = { kind: 'no_weights', message: cause instanceof Error ? cause.message : String(cause) };
      return JSON.stringify({ id: JSON.parse(line).id, error });
    }
    return engine.answer(line);
  }

  return { answer, load };
}

// In a worker, a message is a request and is answered by another, as an object or as JSON text.
if ('WorkerGlobalScope' in globalThis) {
  const started = startEngine(async (name) => {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(`${name} could not be fetched: ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  });
  // A failure must reach the page as the worker's "error", which a rejected promise does not.
  let queue = started.then(() => {}).catch(reportError);
  addEventListener('message', ({ data }) => {
    const isText = typeof data === 'string';
    queue = queue
      .then(async () => (await started).answer(isText ? data : JSON.stringify(data)))
      .then((line) => postMessage(isText ? line : JSON.parse(line)))
      .catch(reportError);
  });
}
