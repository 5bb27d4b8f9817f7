// The pieces that several screens share.

import { h } from "./dom.js";
import { listed, say } from "./words.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").View} View */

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
 * A card, or the place for one, with its owner's portrait: a name is often too long for the room under it.
 * @param {View} view
 * @param {number} seat
 * @param {HTMLElement} card
 */
export function owned(view, seat, card) {
  card.append(portrait(view.seats[seat].portrait));
  return card;
}

/**
 * A card in a fan.
 * @param {Record<string, import("./dom.js").Property>} properties
 * @param {HTMLElement} card
 * @param {{chosen?: boolean, fresh?: boolean}} marks
 */
export function held(properties, card, { chosen = false, fresh = false }) {
  const badge = (chosen || fresh) && h(".badge", {}, icon(chosen ? "check" : "star"));
  return h(properties.onclick ? "button.held" : ".held", { ...properties, "aria-pressed": chosen }, card, badge);
}

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
export function panel(title, ...children) {
  return h("section.panel", {}, title && h("h2", {}, title), ...children);
}

/**
 * The one large button at the foot of a screen.
 * @param {string} label
 * @param {(() => void) | false} press
 */
export function mainButton(label, press) {
  return h("button.main", { type: "button", disabled: !press, onclick: press || undefined }, label);
}

/**
 * @param {Page} page
 * @param {string} label
 */
export function continueButton({ view, settled, act }, label) {
  return view.offers.includes("continue") && mainButton(label, settled && (() => act("continue")));
}

/**
 * @param {View} view
 * @param {number[]} seats
 */
export function names(view, seats) {
  return listed(seats.map((seat) => view.seats[seat].name));
}

/** @param {View} view */
export function isMyTurn(view) {
  return view.waiting_for.some((seat) => seat === view.seat);
}

/**
 * Whose turn it is, for the top of the screen.
 * @param {View} view
 */
export function turn(view) {
  if (isMyTurn(view)) return { title: say("common.your_turn"), mine: true };
  if (!view.waiting_for.length) return { title: say("phone.a_moment") };
  const { name, asleep } = view.seats[view.waiting_for[0]];
  return { title: say("common.turn_of", { name }), ...(asleep && { detail: say("phone.is_asleep") }) };
}

/**
 * @param {View} view
 * @param {number[]} winners
 */
export function whoWon(view, winners) {
  const alone = winners.length === 1 && winners[0] === view.seat;
  return alone ? say("ending.you_win") : say("ending.wins", { count: winners.length, names: names(view, winners) });
}
