// Starts the page, and joins it to the browser and to the laptop.

import { loadVideo, stayAwake } from "./awake.js";
import { followSystemText } from "./fit.js";
import { root } from "./frame.js";
import * as laptop from "./laptop.js";
import { closeSheet, draw, freed, isPaused, show, warn } from "./page.js";
import { forgetJobs, watchTouches } from "./touch.js";
import { loadWords } from "./words.js";

const RETRY = 1000; // milliseconds

async function start() {
  try {
    await loadWords();
    await loadVideo();
  } catch {
    return setTimeout(start, RETRY);
  }
  followSystemText();
  watchTouches(root);
  draw();
  addEventListener("resize", draw);
  document.fonts.addEventListener("loadingdone", draw);
  document.fonts.ready.then(draw);
  // After any touch, the phone's own Back closes a sheet and does not leave the game.
  addEventListener("click", () => history.state || history.pushState("touched", ""), true);
  addEventListener("popstate", closeSheet);
  for (const event of ["click", "touchend", "submit"]) addEventListener(event, stayAwake, true);
  root.addEventListener("click", () => isPaused() && laptop.stir());
  document.addEventListener("visibilitychange", () => {
    followSystemText();
    forgetJobs();
    draw();
  });
  laptop.follow({ show, warn, freed });
}

for (const words of root.querySelectorAll("p")) words.remove(); // this browser is not too old
start();
