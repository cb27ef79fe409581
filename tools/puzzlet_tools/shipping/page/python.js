// Starting Python with the engine and the game in it. The page imports this, and a Web Worker runs it.

const PACKAGES = "/lib/python3.14/site-packages";
export const KEPT_FOLDER = "/kept";
const ZSTD_FIRST_BYTE = 0x28;

// A pack's files, by name. One that is in Zstandard needs Python.
async function unpack(pack, starting) {
  const blob = await pack;
  let bytes = new Uint8Array(await blob.arrayBuffer());
  if (bytes[0] === ZSTD_FIRST_BYTE) {
    const decompress = (await starting).runPython(`
from compression import zstd
from pyodide.ffi import to_js
lambda data: to_js(zstd.decompress(data.to_bytes()))`);
    bytes = decompress(bytes);
  } else {
    const stream = blob.stream().pipeThrough(new DecompressionStream("deflate"));
    bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  }
  let end = 4 + new DataView(bytes.buffer).getUint32(0, true);
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(4, end)));
  return new Map(index.map(([name, size]) => [name, bytes.subarray(end, (end += size))]));
}

export function writeFile(python, path, bytes) {
  python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  python.FS.writeFile(path, bytes, { canOwn: true });
}

async function startPyodide(pack, env) {
  const files = await unpack(pack);
  // Pyodide would wait for ever if the browser could not run it.
  if (!WebAssembly.validate(files.get("pyodide.asm.wasm"))) throw new Error("old");
  // From memory, so that no host has to know these files' types.
  const urls = [];
  const url = (name, type) => urls[urls.push(URL.createObjectURL(new Blob([files.get(name)], { type }))) - 1];
  const [loader, runtime] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(url(name, "text/javascript"))),
  );
  const python = await loader.loadPyodide({
    indexURL: `${url("pyodide.asm.wasm", "application/wasm")}#/`, // The name that it adds falls after the #.
    stdLibURL: url("stdlib.zip", "application/zip"),
    lockFileContents: new TextDecoder().decode(files.get("lock.json")),
    createPyodideModule: runtime.default,
    env: {
      PUZZLET_DATA_DIR: `${KEPT_FOLDER}/data`,
      PUZZLET_CONFIG_DIR: `${KEPT_FOLDER}/config`,
      PUZZLET_CACHE_DIR: "/tmp/cache",
      ...env,
    },
  });
  urls.forEach(URL.revokeObjectURL);
  return python;
}

export async function startPython({ python: first, ...others }, env = {}) {
  const starting = startPyodide(first, env);
  const [python, ...packs] = await Promise.all([starting, ...Object.values(others).map((each) => unpack(each, starting))]);
  for (const files of packs) {
    for (const [name, bytes] of files) writeFile(python, `${PACKAGES}/${name}`, bytes);
  }
  python.pyimport("puzzlet.stage.web.recorded_yaml").install();
  return python;
}

// A worker's first message is the packs, and each later one is a call. It answers each.
if (!globalThis.document) {
  let run;
  onmessage = async ({ data }) => {
    try {
      if (run) return postMessage({ reply: run(data) });
      const python = await startPython(data);
      run = python.runPython(`
import puzzlet.analysis.hints
from puzzlet.analysis.job import run_call
from pyodide.ffi import to_js
lambda call: to_js(run_call(call.to_bytes()))`);
      postMessage({});
    } catch (error) {
      postMessage({ error: String(error) });
    }
  };
}
