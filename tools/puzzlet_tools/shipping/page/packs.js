// Downloading the packs, keeping them for the next visit, and unpacking them.

// A pack's name ends with the start of its hash. Other games on this host can write to the cache too.
async function isWhole(file, blob) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  const start = Array.from(hash.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return file.endsWith(`-${start}.pack`);
}

async function download(file, size, onBytes) {
  const response = await fetch(file);
  if (!response.ok) throw new Error("network");
  const parts = [];
  for (const reader = response.body.getReader(); ; ) {
    const { done, value } = await reader.read();
    if (done) break;
    parts.push(value);
    onBytes(value.length);
  }
  const blob = new Blob(parts);
  if (blob.size !== size) throw new Error("network");
  return blob;
}

// The cache is by name alone, so it still serves when a host gives a new build a new folder.
async function openCache(id, files) {
  const cache = await caches.open(`puzzlet-${id}`);
  for (const request of await cache.keys()) {
    if (!files.some((file) => request.url.endsWith(file))) cache.delete(request);
  }
  return cache;
}

async function obtain({ file, size }, cache, onBytes) {
  const ignore = () => null;
  const kept = await cache?.match(`/${file}`).then((response) => response?.blob()).catch(ignore);
  if (kept && (await isWhole(file, kept).catch(ignore))) {
    onBytes(size);
    return kept;
  }
  const blob = await download(file, size, onBytes).catch(() => Promise.reject(new Error("network")));
  cache?.put(`/${file}`, new Response(blob)).catch(ignore);
  return blob;
}

// For each pack, the promise of a Blob. Without a cache of its own, the page has only the browser's usual one.
export function fetchPacks({ id, packs }, onProgress) {
  const all = Object.values(packs);
  const cache = openCache(id, all.map((pack) => pack.file)).catch(() => null);
  const total = all.reduce((sum, pack) => sum + pack.size, 0);
  let loaded = 0;
  const onBytes = (count) => onProgress((loaded += count) / total);
  return Object.fromEntries(
    Object.entries(packs).map(([name, pack]) => [name, cache.then((opened) => obtain(pack, opened, onBytes))]),
  );
}
