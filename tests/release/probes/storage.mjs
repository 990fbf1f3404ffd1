/** Stands for the page's address in what is stored, since the port differs from run to run. */
const SITE = 'http://site.invalid/';

const visit = (page, url) => page.goto(new URL('icon.svg', url).href);

/** All that a tab keeps for a site: both storages and every IndexedDB store. */
export async function readStorage(page, url) {
  await visit(page, url);
  const kept = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const databases = [];
    for (const { name, version } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      const stores = {};
      for (const each of database.objectStoreNames) {
        const store = database.transaction(each).objectStore(each);
        const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
        stores[each] = keys.map((key, index) => [key, values[index]]);
      }
      databases.push({ name, version, stores });
      database.close();
    }
    return { local: { ...localStorage }, session: { ...sessionStorage }, databases };
  });
  return JSON.parse(JSON.stringify(kept).replaceAll(url, SITE));
}

export async function writeStorage(page, url, kept) {
  await visit(page, url);
  await page.evaluate(
    async ({ local, session, databases }) => {
      Object.assign(localStorage, local);
      Object.assign(sessionStorage, session);
      for (const { name, version, stores } of databases) {
        const request = indexedDB.open(name, version);
        request.onupgradeneeded = () => {
          for (const [each, entries] of Object.entries(stores)) {
            const store = request.result.createObjectStore(each);
            for (const [key, value] of entries) store.put(value, key);
          }
        };
        await new Promise((resolve, reject) =>
          Object.assign(request, { onsuccess: resolve, onerror: reject }),
        );
        request.result.close();
      }
    },
    JSON.parse(JSON.stringify(kept).replaceAll(SITE, url)),
  );
}
