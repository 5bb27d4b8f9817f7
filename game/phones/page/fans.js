// Lays cards out in rows, as large as their room allows. Lengths are in pixels.

import { h } from "./dom.js";

const GAP = 8;
const SMALLEST_PILE = 44; // piles that would need less scroll instead
const THUMB = 40; // of each held card stays uncovered, across and down
const TILT = 2.2; // degrees from one held card to the next

/**
 * Cards as held in a hand. Neighbours with the same `data-suit` share a row where they can.
 * @param {string} name
 * @param {HTMLElement[]} cards
 */
export function fan(name, cards) {
  return h(`.${name}.fan`, {}, cards);
}

/**
 * Piles side by side, each with room for a caption.
 * @param {string} name
 * @param {HTMLElement[]} piles
 */
export function shelf(name, piles) {
  return h(`.${name}.shelf`, {}, piles);
}

/**
 * @param {HTMLElement} root
 * @param {number} aspect Of a card.
 */
export function layOut(root, aspect) {
  for (const each of root.querySelectorAll(".fan")) layOutFan(/** @type {HTMLElement} */ (each), aspect);
  for (const each of root.querySelectorAll(".shelf")) layOutShelf(/** @type {HTMLElement} */ (each), aspect);
}

/**
 * @param {HTMLElement} element
 * @param {number} aspect
 */
function layOutFan(element, aspect) {
  const [width, height] = [element.clientWidth - 3 * GAP, element.clientHeight - 3 * GAP];
  const { rows, size } = largest(element, (across, down) =>
    Math.min(
      124,
      width / (1 + (across - 1) * 0.52),
      width - (across - 1) * THUMB,
      height / aspect / (1 + (down - 1) * 0.52),
      (height - (down - 1) * THUMB) / aspect,
    ),
  );
  const tall = size * aspect;
  const stepY = Math.min(tall + GAP, (height - tall) / Math.max(1, rows.length - 1));
  const top = 2 * GAP + (height - tall - stepY * (rows.length - 1)) / 2;
  rows.forEach((row, line) => {
    const stepX = Math.min(size * 0.86, (width - size) / Math.max(1, row.length - 1));
    row.forEach((card, place) => {
      const fromMiddle = place - (row.length - 1) / 2;
      const tilt = fromMiddle * TILT * Math.min(1, 4 / row.length);
      const droop = (fromMiddle * stepX * tilt * Math.PI) / 360; // so that the row follows an arc
      put(card, (element.clientWidth - size) / 2 + fromMiddle * stepX, top + line * stepY + droop - GAP / 2);
      card.style.setProperty("--tilt", `${tilt}deg`);
    });
  });
}

/**
 * @param {HTMLElement} element
 * @param {number} aspect
 */
function layOutShelf(element, aspect) {
  const [width, height, caption] = [element.clientWidth, element.clientHeight - 1.5 * GAP, 25];
  const { rows, size } = largest(element, (across, down) =>
    Math.min(116, width / across - GAP / 2, Math.max(SMALLEST_PILE, (height / down - caption) / aspect)),
  );
  const stepX = Math.min(width / (rows[0]?.length ?? 1), Math.max(size + 3 * GAP, 112));
  const stepY = size * aspect + caption;
  const top = 1.25 * GAP + Math.max(0, height - stepY * rows.length) / 2;
  element.style.setProperty("--caption", `${stepX - 2}px`);
  rows.forEach((row, line) =>
    row.forEach((pile, place) => {
      put(pile, (width - size) / 2 + (place - (row.length - 1) / 2) * stepX, top + line * stepY);
    }),
  );
}

/**
 * Try each length of row, and set `--card` to the width that the best one gives.
 * @param {HTMLElement} element
 * @param {(across: number, down: number) => number} sizeFor
 */
function largest(element, sizeFor) {
  const items = /** @type {HTMLElement[]} */ ([...element.children]);
  let best = { rows: [items], size: 0, merit: -Infinity };
  for (let longest = items.length; longest > 0; longest--) {
    const { rows, broken } = inRows(items, longest);
    const size = sizeFor(Math.max(...rows.map((row) => row.length)), rows.length);
    const merit = size * (broken ? 0.8 : 1); // a whole suit is easier to read than a slightly larger card
    if (merit > best.merit + 0.5) best = { rows, size, merit };
  }
  element.style.setProperty("--card", `${best.size}px`);
  return best;
}

/**
 * Rows break between suits, and evenly within a suit that is too long for one.
 * @param {HTMLElement[]} items
 * @param {number} longest
 */
function inRows(items, longest) {
  /** @type {HTMLElement[][]} */
  const rows = [];
  let broken = false;
  for (const suit of new Set(items.map((item) => item.dataset.suit))) {
    const cards = items.filter((item) => item.dataset.suit === suit);
    const last = rows[rows.length - 1];
    if (last && last.length + cards.length <= longest) last.push(...cards.splice(0));
    if (suit && cards.length > longest) broken = true;
    for (let parts = Math.ceil(cards.length / longest); parts > 0; parts--) {
      rows.push(cards.splice(0, Math.ceil(cards.length / parts)));
    }
  }
  return { rows, broken };
}

/**
 * @param {HTMLElement} item
 * @param {number} left
 * @param {number} top
 */
function put(item, left, top) {
  item.style.left = `${left}px`;
  item.style.top = `${top}px`;
}
