// The other players, each with a card, a face, a name and a figure. All are in sight at once, and none ever moves.

import { all, h } from "./dom.js";
import { textScale } from "./fit.js";
import { portrait } from "./parts.js";
import { plateName } from "./names.js";
import { say } from "./words.js";

// Pixels, with text of the usual size.
const PLATE = 33; // under a whole card
const NARROWEST_CARD = 42;
const WIDEST_CARD = 96;
const LETTER = 5.7; // of a name that is shrunk as far as it may be
const SLIP = { width: 58, height: 47 }; // the least for a place that shows only its card's index

/**
 * @param {string} name
 * @param {string} label
 * @param {HTMLElement[]} each
 */
export function places(name, label, each) {
  return h(`.${name}.places`, { role: "group", "aria-label": label }, each);
}

/**
 * @param {import("./types.js").View} view
 * @param {number} seat
 * @param {Record<string, import("./dom.js").Property>} properties
 * @param {HTMLElement} card
 * @param {import("./dom.js").Child} figure
 */
export function place(view, seat, properties, card, figure) {
  const state = { "data-key": seat, "data-active": view.waiting_for.includes(seat), ...properties };
  return h(
    properties.onclick ? "button.place" : ".place",
    properties.onclick ? state : { role: "img", ...state },
    card,
    portrait(view.seats[seat].portrait),
    h("span.who.fit", {}, seat === view.seat ? say("phone.you") : plateName(view, seat)),
    " ",
    h("span.figure.fit", {}, figure),
  );
}

/** @param {HTMLElement} element */
export function claimRoomForPlaces(element) {
  const across = Math.max(1, Math.floor(element.clientWidth / (SLIP.width * textScale())));
  element.style.minHeight = `${Math.ceil(element.children.length / across) * SLIP.height * textScale()}px`;
}

/**
 * Whole cards if there is room for them, and otherwise slips.
 * @param {HTMLElement} element
 * @param {number} aspect Of a card.
 */
export function layOutPlaces(element, aspect) {
  const [count, scale] = [element.children.length, textScale()];
  const plate = Math.max(48, ...all(element, ".who").map((name) => (name.textContent?.length ?? 0) * LETTER));
  const grids = Array.from({ length: count }, (_, more) => {
    const across = Math.ceil(count / (1 + more));
    const down = Math.ceil(count / across);
    const [width, height] = [element.clientWidth / across, element.clientHeight / down];
    const card = width < plate * scale ? 0 : Math.min(WIDEST_CARD, width - 6, (height - PLATE * scale - 6) / aspect);
    return { across, down, width, height, card, slip: Math.min(width / SLIP.width, height / SLIP.height) };
  });
  const whole = grids.some((grid) => grid.card >= NARROWEST_CARD);
  const merit = (/** @type {typeof grids[0]} */ grid) => (whole ? grid.card : grid.slip);
  const { across, down, card, slip, ...cell } = grids.reduce((best, grid) => (merit(grid) > merit(best) ? grid : best));
  const unit = Math.min(slip, 1.5 * scale);
  const width = Math.min(cell.width, whole ? Math.max(card + 12, 104 * scale) : 92 * unit);
  const height = Math.min(cell.height, whole ? card * aspect + PLATE * scale + 6 : (SLIP.height + 4) * unit);
  element.toggleAttribute("data-slips", !whole);
  element.style.setProperty("--card", `${card}px`);
  element.style.setProperty("--unit", `${unit}px`);
  /** @type {HTMLElement[]} */ ([...element.children]).forEach(({ style }, number) => {
    const [line, column] = [Math.floor(number / across), number % across];
    const inLine = Math.min(across, count - line * across);
    style.left = `${element.clientWidth / 2 + (column - inLine / 2) * width + 1}px`;
    style.top = `${element.clientHeight / 2 + (line - down / 2) * height + 1}px`;
    style.width = `${width - 2}px`;
    style.height = `${height - 2}px`;
  });
}
