// node run_pyodide.mjs PYODIDE_FOLDER: runs script.py, which reads the file `input` and writes `output`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// Bytecode keeps its lines for tracebacks, and loses their columns, which are a sixth of its size.
const python = await loadPyodide({ indexURL: folder, env: { PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("input", readFileSync("input"));
try {
  python.runPython(readFileSync("script.py", "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
writeFileSync("output", python.FS.readFile("output"));
