// Starts the engine, or leaves the plain grid and clues in place and says why.
(() => {
  const element = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  const explain = (/** @type {string} */ reason) => {
    element("why").textContent = `${reason} Here is the puzzle to read or print.`;
    element("why").hidden = false;
  };
  const start = Reflect.get(window, "createExolve");
  if (typeof start !== "function") {
    const address = element("engine").getAttribute("src") ?? "this page";
    explain(`The Exolve engine could not be loaded from ${address}, so you may be offline.`);
    return;
  }
  try {
    element("fallback").hidden = true;
    start(JSON.parse(element("spec").textContent ?? ""), "exolve");
  } catch (error) {
    element("exolve").hidden = true;
    element("fallback").hidden = false;
    explain(`The Exolve engine could not start: ${error}.`);
  }
})();
