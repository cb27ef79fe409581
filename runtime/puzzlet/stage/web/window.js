// Sends the page's events to window.py, whose methods are called by name.
(send) => {
  const canvas = document.getElementById("stage");
  let running = true;
  const tell = (name, detail) => canvas.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  const fail = (reason) => {
    if (running) tell("puzzlet-failed", reason);
    running = false;
  };
  const call = (...event) => {
    try {
      return running && send(...event);
    } catch (error) {
      console.error(error);
      fail(String(error.message));
    }
  };
  const held = (event) => [event.shiftKey, event.ctrlKey, event.altKey, event.metaKey];
  const listen = (target, name, handle) => target.addEventListener(name, handle, { passive: false });

  function start() {
    for (const name of ["down", "move", "up", "cancel", "leave"])
      listen(canvas, `pointer${name}`, (event) => {
        if (name === "down") window.focus(), event.isTrusted && canvas.setPointerCapture(event.pointerId);
        const finger = event.pointerType === "mouse" ? -1 : event.pointerId;
        call("pointer", name, finger, event.offsetX, event.offsetY, event.buttons, ...held(event));
      });
    listen(canvas, "wheel", (event) => {
      event.preventDefault();
      call("wheel", event.offsetX, event.offsetY, event.deltaX, event.deltaY, event.deltaMode, event.ctrlKey);
    });
    listen(window, "keydown", (event) => {
      const isAltGr = event.getModifierState?.("AltGraph");
      if (!isAltGr && call("key_down", event.key ?? "", event.code ?? "", event.repeat, ...held(event))) event.preventDefault();
    });
    // Otherwise a long press opens a menu, or on an iPhone a magnifier.
    for (const name of ["contextmenu", "touchstart"]) listen(canvas, name, (event) => event.preventDefault());
    listen(window, "blur", () => call("away"));
    listen(document, "visibilitychange", () => (document.hidden ? call("away") : call("send", "on_expose")));
    listen(canvas, "webglcontextlost", () => (call("away"), fail("context")));
    let hasDrawn = false;
    requestAnimationFrame(function frame(milliseconds) {
      const drew = call("frame", milliseconds / 1000, canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
      if (drew && !hasDrawn) (hasDrawn = true), tell("puzzlet-frame");
      if (running) requestAnimationFrame(frame);
    });
  }

  return {
    canvas,
    document,
    start,
    fail,
    ratio: devicePixelRatio,
    hasFingers: matchMedia("(pointer: coarse)").matches,
    // A browser refuses unless the player has just asked for it, and an iPhone always does.
    fullscreen: (on) =>
      void (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {}),
  };
}
