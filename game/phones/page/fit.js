// Text follows the system's size. What has a fixed room shrinks a little to fit it, and what scrolls says so.

import { all, byId } from "./dom.js";

const USUAL = 16; // pixels to a rem
const USUAL_ON_IOS = 17;
const SHRINKS = [0.92, 0.85, 0.78, 0.7, 0.6, 0.5];

/** iOS tells its text size only through a font of its own. */
export function followSystemText() {
  if (!CSS.supports("-webkit-touch-callout", "none")) return;
  const scale = parseFloat(getComputedStyle(byId("system-text")).fontSize) / USUAL_ON_IOS;
  document.documentElement.style.fontSize = `${USUAL * Math.min(2, Math.max(1, scale))}px`;
}

/** 1 for text of the usual size. */
export function textScale() {
  return parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL;
}

/** @param {HTMLElement} element */
function overflows(element) {
  const content = new Range();
  content.selectNodeContents(element);
  // `scrollWidth` is rounded, and half a pixel too many costs a name its last letters.
  const { textOverflow, fontSize } = getComputedStyle(element);
  const spare = textOverflow === "ellipsis" ? 1 : -0.05;
  const wider = content.getBoundingClientRect().width + spare > element.getBoundingClientRect().width;
  const descent = 0.15 * parseFloat(fontSize); // blank, under a tight line
  return wider || element.scrollHeight > element.clientHeight + descent + 1;
}

/**
 * Nothing becomes smaller than seven tenths of its usual size.
 * @param {HTMLElement[]} elements
 */
export function shrinkToFit(elements) {
  const least = 0.7 / textScale();
  for (const element of elements) element.style.removeProperty("--fit");
  for (const shrink of SHRINKS.filter((each) => each >= least)) {
    elements = elements.filter(overflows);
    for (const element of elements) element.style.setProperty("--fit", `${shrink}`);
  }
}

/**
 * The header keeps its height if it can, so that nothing under it moves. Large text is never shrunk for that.
 * @param {HTMLElement} root
 */
export function fitHeader(root) {
  for (const words of all(root, "header .words")) {
    words.style.removeProperty("max-height");
    if (textScale() < 1.2) shrinkToFit([words]);
    if (overflows(words)) words.style.maxHeight = "none";
  }
}

/** @param {HTMLElement} root */
export function signalScrolling(root) {
  for (const stage of all(root, ".stage")) {
    const below = stage.scrollHeight - stage.clientHeight - stage.scrollTop;
    stage.parentElement?.toggleAttribute("data-more-below", below > 2);
    stage.parentElement?.toggleAttribute("data-more-above", stage.scrollTop > 2);
  }
}
