// Puts a browser's storage back as a dump in tests/data has it, and reads the games in it.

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
  await leaveApp(page);
  await page.evaluate(write, dump);
}

/**
 * The store `games` once the journal has drained: the records by id, and each page's key and text.
 * @param {import('@playwright/test').Page} page
 * @returns {Promise<{ records: Record<string, any>, pages: [[string, number], string][] }>}
 */
export async function storedGames(page) {
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith('hanpan:journal:')), null, { polling: 50 });
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('hanpan'));
    const store = database.transaction('games').objectStore('games');
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    const entries = keys.map((key, index) => [key, values[index]]);
    const records = entries.filter(([key]) => String(key).startsWith('hanpan:game:')).map(([key, record]) => [key.replace('hanpan:game:', ''), record]);
    return { records: Object.fromEntries(records), pages: entries.filter(([key]) => Array.isArray(key)) };
  });
}

/** Goes to an empty page of the site's origin. @param {import('@playwright/test').Page} page */
export async function leaveApp(page) {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }), { times: 1 });
  await page.goto('./blank');
}
