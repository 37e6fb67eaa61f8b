// The worker's part of the store: locks on drafts, and the photos that they name.
// A browser offers both only over HTTPS and on localhost.

const shelf = `peel ${new URL(".", location.href).pathname}`;

/** A cache wants addresses. These are never requested. */
const keyOf = (/** @type {string} */ path) => new URL(`kept?${encodeURIComponent(path)}`, location.href).href;

/** @returns {Promise<[string, Blob | undefined][]>} */
export async function keptFiles() {
  try {
    const cache = await caches.open(shelf);
    const read = async (/** @type {Request} */ key) =>
      /** @type {[string, Blob]} */ ([
        decodeURIComponent(new URL(key.url).search.slice(1)),
        await (await cache.match(key))?.blob(),
      ]);
    return (await Promise.all((await cache.keys()).map(read))).filter(([, blob]) => blob);
  } catch {
    return []; // Keeping says so.
  }
}

/** @param {Record<string, Blob>} wanted by their paths. All others go. */
export async function keepFiles(wanted) {
  const missing = new Map(Object.entries(wanted).map(([path, blob]) => [keyOf(path), blob]));
  if (!self.caches && missing.size === 0) return;
  if (!self.caches) throw new Error("this site is not on HTTPS, so your photos will not survive a reload");
  const cache = await caches.open(shelf);
  for (const key of await cache.keys()) {
    if (!missing.delete(key.url)) await cache.delete(key);
  }
  for (const [key, blob] of missing) await cache.put(key, new Response(blob));
}

/** @type {Map<string, () => Promise<unknown>>} How to end each lock that is held. */
const locks = new Map();

/** @param {string} name */
export async function claim(name) {
  if (locks.has(name)) return true;
  return new Promise((answer, fail) => {
    const ended = navigator.locks.request(`${shelf} ${name}`, { ifAvailable: true }, (lock) => {
      answer(!!lock);
      if (!lock) return null;
      return new Promise((end) => locks.set(name, () => Promise.all([end(null), ended])));
    });
    ended.catch(fail);
  });
}

/** @param {string} name */
export async function release(name) {
  const end = locks.get(name);
  locks.delete(name);
  await end?.();
}
