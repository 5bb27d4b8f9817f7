// The pieces that several screens share.

import { h } from "./dom.js";
import { shortName } from "./names.js";
import { say } from "./words.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").View} View */
/** @typedef {Record<string, import("./dom.js").Property>} Properties */

const LOOK_AT_RESULT = 2500; // milliseconds before anyone can deal over it

/** @param {number} number */
export function portrait(number) {
  return h("img.portrait", { src: `sprites/portraits/${`${number || 23}`.padStart(2, "0")}.svg`, alt: "" });
}

/** @param {string} name */
export function icon(name) {
  return h("img.icon", { src: `sprites/icons/${name}.svg`, alt: "" });
}

/** @param {string} name */
export function prop(name) {
  return h("img.prop", { src: `sprites/props/${name}.svg`, alt: "" });
}

/**
 * Whether a button does anything. One that does not keeps its place, and a screen reader's focus.
 * @param {unknown} live
 * @returns {Properties}
 */
export function liveIf(live) {
  return live ? {} : { "data-idle": true, "aria-disabled": true };
}

/**
 * The one large button of a screen.
 * @param {string} label
 * @param {(() => unknown) | false} press
 * @param {Properties} more
 */
export function mainButton(label, press, more = {}) {
  const state = { type: "button", "data-means": label, ...liveIf(press), onclick: press || undefined, ...more };
  return h("button.main", state, h("span.fit", {}, label));
}

/**
 * A lesser button, with an icon.
 * @param {string} name Of the icon.
 * @param {string} label
 * @param {(() => unknown) | false} press
 */
export function quietButton(name, label, press) {
  const state = { type: "button", "data-key": name, "data-means": label, onclick: press || undefined };
  return h("button.quiet", { ...state, ...liveIf(press) }, icon(name), h("span.fit", {}, label));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {(() => unknown) | false} press
 */
export function iconButton(name, label, press) {
  const state = { type: "button", "data-key": name, "aria-label": label, onclick: press || undefined };
  return h("button.tool", { ...state, ...liveIf(press) }, icon(name));
}

/**
 * @param {string} key
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function cornerButton(key, label, onclick) {
  return h("button.corner", { "data-key": key, onclick }, h("span.fit", {}, label));
}

/** @param {Page} page */
export function backButton({ open }) {
  return quietButton("back", say("phone.back"), () => open(""));
}

/**
 * @param {Page} page
 * @param {string} label
 */
export function continueButton({ view, act }, label) {
  const more = { "data-key": "continue", "data-wait": LOOK_AT_RESULT };
  return view.offers.includes("continue") && mainButton(label, () => act("continue"), more);
}

/** @param {View} view */
export function isMyTurn(view) {
  return view.waiting_for.some((seat) => seat === view.seat);
}

/**
 * Everyone in the order of play, ending with this seat.
 * @param {View} view
 * @param {number} seat
 */
export function roundTo(view, seat) {
  return view.seats.map((_, step) => (seat + 1 + step) % view.seats.length);
}

/**
 * Whose turn it is, for the top of the screen.
 * @param {View} view
 * @param {number} seat
 * @returns {{title: string, portrait: number, mine?: boolean, detail?: string}}
 */
export function turn(view, seat) {
  const own = view.seats[seat].portrait;
  if (isMyTurn(view)) return { title: say("common.your_turn"), mine: true, portrait: own };
  if (!view.waiting_for.length) return { title: say("phone.a_moment"), portrait: own };
  const { asleep, portrait } = view.seats[view.waiting_for[0]];
  const title = say("common.turn_of", { name: shortName(view, view.waiting_for[0]) });
  return { title, portrait, ...(asleep && { detail: say("phone.is_asleep") }) };
}
