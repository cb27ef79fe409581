// node bytecode.mjs PYODIDE_FOLDER: compiles source.zip to bytecode.zip, in the current folder.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// Tracebacks keep their lines, and lose their columns, which are a tenth of the size.
const python = await loadPyodide({ indexURL: folder, env: { PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("source.zip", readFileSync("source.zip"));
try {
  python.runPython(`
import importlib.util, marshal, zipfile

HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # Not checked against a source.
with zipfile.ZipFile("source.zip") as source, zipfile.ZipFile("bytecode.zip", "w") as made:
    names = source.namelist()
    for done, name in enumerate(names, 1):
        # Pyodide reads its own docstrings as it starts.
        level = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
        code = compile(source.read(name), name, "exec", dont_inherit=True, optimize=level)
        made.writestr(name + "c", HEADER + marshal.dumps(code))
        print("Progress", done, "of", len(names))
`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
writeFileSync("bytecode.zip", python.FS.readFile("bytecode.zip"));
