// The loading screen, and what the page says when it cannot go on. Not a module, so it runs from a folder too.
"use strict";

const element = (id) => document.getElementById(id);
const settings = JSON.parse(element("settings").textContent);
const DOWNLOAD_SHARE = 0.7;

// Of the languages that the game has, the first that the player reads.
function chooseLanguage() {
  for (const wanted of navigator.languages) {
    const { language, script, region } = new Intl.Locale(wanted).maximize();
    const names = [`${language}-${region}`, `${language}-${script}`, language].map((name) => name.toLowerCase());
    for (const name of names) {
      const found = Object.keys(settings.words).find((each) => each.toLowerCase().replace("_", "-") === name);
      if (found) return found;
    }
  }
  return "en";
}

const language = (() => {
  try {
    return chooseLanguage();
  } catch {
    return "en"; // Some systems give a name that is no language's, such as "en-US@posix".
  }
})();
const words = settings.words[language];

function showProgress(fraction) {
  if (document.body.dataset.state !== "loading") return;
  element("bar").firstChild.style.transform = `scaleX(${fraction})`;
  element("bar").ariaValueNow = Math.round(100 * fraction);
  element("message").textContent = fraction < DOWNLOAD_SHARE ? words.loading : words.starting;
}

// `cause` is a key of `words`, or else the text of an error.
function fail(cause) {
  if (document.body.dataset.state === "failed") return;
  const isKnown = Object.keys(words).includes(cause);
  element("message").textContent = isKnown ? words[cause] : words.crash;
  element("detail").textContent = isKnown ? "" : cause;
  document.body.dataset.state = "failed";
}

function whatIsMissing() {
  if (location.protocol === "file:") return "file";
  if (!window.WebAssembly || !window.DecompressionStream) return "old";
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return "webgl";
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return null;
}

async function start() {
  const script = (name) =>
    import(new URL(settings.scripts[name], document.baseURI)).catch(() => Promise.reject(new Error("network")));
  const [{ fetchPacks }, { startPython }, { openServices }] = await Promise.all(
    ["packs", "python", "services"].map(script),
  );
  const packs = fetchPacks(settings, (fraction) => showProgress(DOWNLOAD_SHARE * fraction));
  const services = openServices(settings, packs, () => (element("notice").hidden = false));
  const python = await startPython(packs, { LANG: language });
  await services.attach(python);
  window.python = python;

  // Each step holds the page, so the bar is given a frame before it. A hidden tab has no frames.
  let media;
  const steps = [
    () => python.pyimport("numpy"),
    () => python.pyimport("puzzlet.engine.puzzle"),
    () => (media = python.pyimport("puzzlet.stage.web").prepare().then()),
    () => python.pyimport("puzzlet.stage.shell.app"),
  ];
  for (const [done, step] of steps.entries()) {
    showProgress(DOWNLOAD_SHARE + ((1 - DOWNLOAD_SHARE) * (done + 1)) / (steps.length + 1));
    await new Promise((resolve) => (requestAnimationFrame(() => setTimeout(resolve)), setTimeout(resolve, 50)));
    step();
  }
  await media;
  showProgress(1);
  element("stage").addEventListener("puzzlet-frame", () => {
    if (document.body.dataset.state !== "loading") return;
    document.body.dataset.state = "ready";
    element("stage").focus({ preventScroll: true });
    services.prepareWorker();
  });
  python.pyimport("puzzlet.stage.launch_built").play(new URLSearchParams(location.search).get("level") ?? undefined);
}

document.documentElement.lang = language;
document.title = words.title;
for (const id of ["title", "reload", "close", "storage"]) element(id).textContent = words[id];
element("close").onclick = () => (element("notice").hidden = true);
element("stage").addEventListener("puzzlet-failed", (event) => fail(event.detail));
showProgress(0);
const missing = whatIsMissing();
if (missing) fail(missing);
else start().catch((error) => fail(error.message ?? String(error)));
