// A hand of cards, in rows, as large as its room allows. Lengths are in pixels.

import { h } from "./dom.js";
import { textScale } from "./fit.js";
import { icon } from "./parts.js";

const THUMB = 42; // of each card stays uncovered, across and down
const SHOWING = 0.55; // and at least this share of it
const NARROWEST = 46;
const WIDEST = 108;
const MARGIN = 3;
const HEADROOM = 12; // for a raised card
const TILT = 1.2; // degrees from one card to the next

/**
 * Cards as held in a hand. Neighbours with the same `data-row` share a row where they can.
 * @param {string} name
 * @param {string} label
 * @param {HTMLElement[]} cards
 */
export function fan(name, label, cards) {
  // The same card in another place is another target.
  cards.forEach((card, place) => (card.dataset.means = `${card.dataset.id ?? ""} ${place} of ${cards.length}`));
  return h(`.${name}.fan`, { role: "group", "aria-label": label }, cards);
}

/**
 * A card in a fan.
 * @param {Record<string, import("./dom.js").Property>} properties
 * @param {HTMLElement} card
 * @param {string | false} [badge] An icon.
 */
export function held(properties, card, badge) {
  return h("button.held", properties, card, badge && h(".badge", {}, icon(badge)));
}

/**
 * Claim the height in which every card can still be touched. The screen scrolls if it has less.
 * @param {HTMLElement} element
 * @param {number} aspect Of a card.
 */
export function claimRoomForFan(element, aspect) {
  const size = (NARROWEST + 1) * textScale() ** 0.75; // an index is text too
  const [stepX, stepY] = [Math.max(THUMB, size * SHOWING), Math.max(THUMB, size * aspect * SHOWING)];
  const across = 1 + Math.floor((element.clientWidth - 2 * MARGIN - size) / stepX);
  const rows = Math.max(1, Math.ceil(element.children.length / Math.max(1, across)));
  element.style.minHeight = `${Math.ceil(size * aspect + (rows - 1) * stepY + HEADROOM + MARGIN)}px`;
}

/**
 * @param {HTMLElement} element
 * @param {number} aspect
 */
export function layOutFan(element, aspect) {
  const [width, height] = [element.clientWidth - 2 * MARGIN, element.clientHeight - HEADROOM - MARGIN];
  const { rows, size } = bestRows(/** @type {HTMLElement[]} */ ([...element.children]), (across, down) =>
    Math.min(
      WIDEST,
      width / (1 + (across - 1) * SHOWING),
      width - (across - 1) * THUMB,
      height / aspect / (1 + (down - 1) * SHOWING),
      (height - (down - 1) * THUMB) / aspect,
    ),
  );
  const tall = size * aspect;
  const stepY = Math.min(tall + 6, (height - tall) / Math.max(1, rows.length - 1));
  const top = HEADROOM + (height - tall - stepY * (rows.length - 1)) / 2;
  element.style.setProperty("--card", `${size}px`);
  rows.forEach((row, line) => {
    const stepX = Math.min(Math.max(THUMB, size * 0.86), (width - size) / Math.max(1, row.length - 1));
    row.forEach((card, place) => {
      const fromMiddle = place - (row.length - 1) / 2;
      const tilt = fromMiddle * TILT * Math.min(1, 3 / row.length);
      card.style.left = `${(element.clientWidth - size) / 2 + fromMiddle * stepX}px`;
      card.style.top = `${top + line * stepY}px`;
      card.style.setProperty("--tilt", `${tilt}deg`);
    });
  });
}

/**
 * Try each length of row, with the suits kept together and without.
 * @param {HTMLElement[]} cards
 * @param {(across: number, down: number) => number} sizeFor
 */
function bestRows(cards, sizeFor) {
  let best = { rows: [cards], size: NARROWEST, merit: 0 };
  const suits = [...new Set(cards.map((card) => card.dataset.row))];
  const bySuit = suits.map((suit) => cards.filter((card) => card.dataset.row === suit));
  for (let longest = cards.length; longest > 0; longest--) {
    for (const groups of [bySuit, [cards]]) {
      const rows = inRows(groups, longest);
      const size = sizeFor(Math.max(...rows.map((row) => row.length)), rows.length);
      const broken = suits.length > 1 && (groups !== bySuit || bySuit.some((suit) => suit.length > longest));
      const merit = size * (broken ? 0.8 : 1); // a whole suit is easier to read than a slightly larger card
      if (size >= NARROWEST && merit > best.merit + 0.5) best = { rows, size, merit };
    }
  }
  return best;
}

/**
 * Rows break between groups, and evenly within a group that is too long for one.
 * @param {HTMLElement[][]} groups
 * @param {number} longest
 */
function inRows(groups, longest) {
  /** @type {HTMLElement[][]} */
  const rows = [];
  for (const cards of groups.map((group) => [...group])) {
    const last = rows[rows.length - 1];
    if (last && last.length + cards.length <= longest) last.push(...cards.splice(0));
    for (let parts = Math.ceil(cards.length / longest); parts > 0; parts--) {
      rows.push(cards.splice(0, Math.ceil(cards.length / parts)));
    }
  }
  return rows;
}
