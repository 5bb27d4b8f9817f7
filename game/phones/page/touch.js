// Nothing changes meaning under a thumb: a button that has just appeared, moved or changed its job ignores touches.

import { all } from "./dom.js";

export const LATEST_TOUCH = 1000; // milliseconds after the screen that it was aimed at
const DOUBLE_TAP = 400;
const NUDGE = 16; // pixels that a button may move and still be the one that was aimed at

/** @type {Map<string, {from: number, x: number, y: number}>} Where each job is, and from when it can be touched. */
let jobs = new Map();
let landed = { job: "", x: NaN, y: NaN };
let tapped = { job: "", at: -Infinity };
let answering = false;
let timer = 0;

/**
 * `data-means` says what a button does, where its key alone does not. One that is `data-idle` does nothing harmful.
 * @param {HTMLElement} button
 */
function jobOf({ dataset, className }) {
  return `${className} ${dataset.key} ${dataset.means}`;
}

/** @param {HTMLElement} button */
function isReady(button) {
  return "idle" in button.dataset || (jobs.get(jobOf(button))?.from ?? Infinity) <= performance.now();
}

/**
 * Call this after each drawing.
 * @param {HTMLElement} root
 */
export function guard(root) {
  const before = jobs;
  jobs = new Map();
  for (const button of all(root, "button:not([data-idle])")) {
    const box = button.getBoundingClientRect();
    // A held card glides, and its job says where to.
    const [x, y] = button.matches(".held") ? [0, 0] : [box.x, box.y + (button.closest(".stage")?.scrollTop ?? 0)];
    const old = before.get(jobOf(button));
    const stayed = old && Math.hypot(x - old.x, y - old.y) <= NUDGE;
    // What a touch itself brings up surprises nobody, unless it is where a second tap would land.
    const underThumb = [landed.x - box.left, box.right - landed.x, landed.y - box.top, box.bottom - landed.y];
    const expected = answering && !underThumb.every((inside) => inside > -NUDGE);
    const wait = expected ? 0 : Number(button.dataset.wait ?? LATEST_TOUCH);
    jobs.set(jobOf(button), { from: stayed ? old.from : performance.now() + wait, x, y });
  }
  markWaiting(root);
}

/** After the screen was dark, nothing on it has been seen. */
export function forgetJobs() {
  jobs.clear();
}

/** @param {HTMLElement} root */
function markWaiting(root) {
  const buttons = all(root, "button:not([data-idle])");
  for (const button of buttons) {
    if (isReady(button)) button.removeAttribute("aria-disabled");
    else button.setAttribute("aria-disabled", "true");
  }
  clearTimeout(timer);
  if (!buttons.every(isReady)) timer = setTimeout(markWaiting, 50, root);
}

/**
 * Stop each touch that was not aimed at what it hit, before the button hears of it.
 * @param {HTMLElement} root
 */
export function watchTouches(root) {
  const buttonAt = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target).closest("button");

  /** @param {PointerEvent} event */
  function land(event) {
    const button = buttonAt(event);
    landed = { job: button && isReady(button) ? jobOf(button) : "", x: event.clientX, y: event.clientY };
    if (!landed.job) event.stopPropagation();
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    const button = buttonAt(event);
    if (button && jobOf(button) !== landed.job) event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const button = buttonAt(event);
    if (!button) return;
    const [job, now] = [jobOf(button), performance.now()];
    const byThumb = event.detail > 0; // and not by a keyboard or a screen reader
    const second = job === tapped.job && now - tapped.at < DOUBLE_TAP;
    if (!isReady(button) || second || (byThumb && job !== landed.job)) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      tapped = { job, at: now };
      answering = true;
    }
  }

  root.addEventListener("pointerdown", land, true);
  root.addEventListener("pointerup", lift, true);
  root.addEventListener("click", click, true);
  root.addEventListener("click", () => (answering = false));
}
