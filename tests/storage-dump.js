// Puts a browser's storage back as a dump in tests/data has it.

/**
 * @typedef {{ name: string, keyPath: string | string[] }} Index
 * @typedef {{ name: string, indexes: Index[], records: Record<string, unknown> }} Store
 * @typedef {{ database: { name: string, version: number, stores: Store[] }, localStorage: Record<string, string> }} Dump
 */

/** It runs in the page. @param {Dump} dump */
async function write({ database, localStorage: entries }) {
  for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, value);
  const opening = indexedDB.open(database.name, database.version);
  opening.onupgradeneeded = () => {
    for (const { name, indexes, records } of database.stores) {
      const store = opening.result.createObjectStore(name);
      for (const index of indexes) store.createIndex(index.name, index.keyPath);
      for (const [key, value] of Object.entries(records)) store.put(value, key);
    }
  };
  await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: () => reject(opening.error) }));
  opening.result.close();
}

/**
 * Call it before the site is first opened, which would make a database of its own version.
 * @param {import('@playwright/test').Page} page
 * @param {Dump} dump
 */
export async function restoreStorage(page, dump) {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }), { times: 1 });
  await page.goto('./blank');
  await page.evaluate(write, dump);
}
