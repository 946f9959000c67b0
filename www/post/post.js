// The prose drives the figures: a link to one says which step it should show, or how.
/** @import { BfscopePlayer } from "../bfscope.d.mts" */

for (const link of document.querySelectorAll("a")) {
  const { step, levels } = link.dataset;
  if (!step && !levels) continue;
  const figure = /** @type {BfscopePlayer} */ (document.querySelector(link.hash));
  link.addEventListener("click", (event) => {
    // The page moves as little as it can, so that the reader keeps their place.
    event.preventDefault();
    figure.scrollIntoView({ block: "nearest" });
    if (levels) figure.levels = levels === "true";
    if (!step) return;
    figure.pause();
    figure.seek(step === "end" ? Number.POSITIVE_INFINITY : Number(step));
  });
}

if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
  for (const figure of document.querySelectorAll("[autoplay]")) figure.removeAttribute("autoplay");
}

// A figure would start as it scrolls into sight, and make a slow phone stutter just then.
async function startInTurn() {
  for (const figure of document.querySelectorAll("bfscope-player")) {
    await Promise.allSettled([/** @type {BfscopePlayer} */ (figure).ready]);
    await new Promise(requestAnimationFrame);
  }
}
startInTurn();
