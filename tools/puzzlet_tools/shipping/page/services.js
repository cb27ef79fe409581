// What Python calls as the module `puzzlet_page`: kept files, Web Workers, sound and downloads.

const GRACE_MS = 3000;
const SPARE_AFTER_MS = 1500;

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

// The player's files in IndexedDB, which has one database for each game on a host.
class KeptFiles {
  #unsent = new Map();

  constructor(id, onFailure) {
    Object.assign(this, { id, onFailure });
  }

  async read() {
    try {
      const request = indexedDB.open(`puzzlet-${this.id}`, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      this.database = await settled(request);
      this.database.onclose = () => (this.database = null);
      const store = this.database.transaction("files").objectStore("files");
      const [paths, contents] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
      return paths.map((path, index) => [path, contents[index]]);
    } catch {
      this.onFailure();
      return [];
    }
  }

  // Each change is a path with its bytes, or alone to remove it. All are made or none; then the next try has them.
  async write(changes) {
    for (const [path, bytes] of changes) this.#unsent.set(path, bytes);
    const sent = new Map(this.#unsent);
    try {
      if (!this.database) this.database = await settled(indexedDB.open(`puzzlet-${this.id}`, 1));
      const transaction = this.database.transaction("files", "readwrite");
      const store = transaction.objectStore("files");
      for (const [path, bytes] of sent) bytes ? store.put(bytes, path) : store.delete(path);
      transaction.commit?.();
      await settled(transaction);
      for (const [path, bytes] of sent) if (this.#unsent.get(path) === bytes) this.#unsent.delete(path);
    } catch {
      this.onFailure();
    }
  }
}

class PythonWorker {
  constructor(script, packs) {
    this.worker = new Worker(script, { type: "module" });
    this.worker.onmessage = ({ data }) => (data.error ? this.reject(data.error) : this.resolve(data.reply));
    this.worker.onerror = (event) => this.stop(event.message ?? "its worker did not start");
    this.ready = this.ask(packs);
    this.ready.catch(() => {});
  }

  ask(message) {
    return new Promise((resolve, reject) => {
      Object.assign(this, { resolve, reject });
      this.worker.postMessage(message);
    });
  }

  stop(reason) {
    this.isStopped = true;
    this.worker.terminate();
    this.reject(reason);
  }
}

// A worker takes seconds to start and much memory, so one is kept for whoever needs it next.
class Workers {
  #spare = null;
  #busy = 0;

  constructor(make) {
    this.make = make;
  }

  prepare() {
    if (!this.#busy) this.#spare ??= this.make();
  }

  // A running call cannot be interrupted. If it is cancelled and does not end soon, its worker is stopped.
  call(bytes) {
    const worker = this.#spare && !this.#spare.isStopped ? this.#spare : this.make();
    let timer, isOver;
    this.#spare = null;
    this.#busy++;
    const reply = worker.ready.then(() => worker.ask(bytes));
    const finish = (isSound) => {
      clearTimeout(timer);
      isOver = true;
      this.#busy--;
      if (isSound && !this.#spare) this.#spare = worker;
      else worker.stop();
    };
    reply.then(() => finish(true), () => finish(false));
    const stopSoon = () => isOver || (timer = setTimeout(() => worker.stop("it was stopped"), GRACE_MS));
    return { reply, cancel: () => void worker.ready.then(stopSoon, () => {}) };
  }
}

// A browser allows sound only once the player has touched the page.
function openSpeaker() {
  let audio;
  const wake = () => {
    audio ??= window.AudioContext && new AudioContext();
    if (audio && audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const type of ["pointerup", "mousedown", "touchend", "keydown"]) addEventListener(type, wake, true);
  return (channels, rate, speed) => {
    if (!audio || !channels[0].length) return { stop() {} };
    // Every browser takes these rates. Any other is reached by the speed.
    const sampleRate = Math.min(Math.max(rate, 8000), 96000);
    const buffer = new AudioBuffer({ length: channels[0].length, numberOfChannels: channels.length, sampleRate });
    channels.forEach((samples, index) => buffer.copyToChannel(samples, index));
    const source = new AudioBufferSourceNode(audio, { buffer, playbackRate: (speed * rate) / sampleRate });
    source.connect(audio.destination);
    source.start();
    return source;
  };
}

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function openServices(settings, packs, onStorageFailure) {
  let hasTold = false;
  const kept = new KeptFiles(settings.id, () => hasTold || ((hasTold = true), onStorageFailure()));
  const saved = kept.read();
  const script = new URL(settings.scripts.python, document.baseURI);
  const blobs = {};
  const workers = new Workers(() => new PythonWorker(script, blobs));
  return {
    async attach(python) {
      const { KEPT_FOLDER, writeFile } = await import(script);
      for (const [name, pack] of Object.entries(packs)) blobs[name] = await pack;
      for (const [path, bytes] of await saved) writeFile(python, path, bytes);
      python.registerJsModule("puzzlet_page", {
        keptFolder: KEPT_FOLDER,
        keep: (changes) => void kept.write(changes),
        call: (bytes) => workers.call(bytes),
        play: openSpeaker(),
        download,
      });
    },
    prepareWorker: () => setTimeout(() => workers.prepare(), SPARE_AFTER_MS),
  };
}
