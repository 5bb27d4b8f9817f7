// Cards, and the fans that lay them out as large as their room allows.

import { h } from "./dom.js";
import { cardName, isFrench, suitOf } from "./words.js";

const SMALLEST = 50; // a card's width in pixels. A fan that needs less scrolls instead
const GAP = 8;

/** @param {string} pile */
export function cardsOf(pile) {
  return pile ? pile.split(" ") : [];
}

/** @param {boolean | undefined} french */
function deck(french) {
  return french ? "francesi" : "napoletane";
}

/**
 * @param {string} code Empty for a place with no card.
 * @param {string | null} [villain] The card that this game marks.
 */
export function face(code, villain) {
  if (!code) return h(".card.empty");
  const label = { role: "img", "aria-label": cardName(code), "data-key": code };
  if (isFrench(code)) return h(".card", label, h("img", { src: `sprites/francesi/${code}.svg`, alt: "" }));
  // Neapolitan cards have no index, so the picture makes room for one.
  return h(
    ".card.numbered",
    label,
    h("img.picture", { src: `sprites/${code === villain ? "villains" : "napoletane"}/${code}.svg`, alt: "" }),
    h("b", {}, code.slice(0, -1)),
    h("img.suit", { src: `sprites/suits/${suitOf(code)}.svg`, alt: "" }),
  );
}

/** @param {import("./types.js").View} view */
export function back(view) {
  return h(
    ".card",
    { "data-key": "back" },
    h("img", { src: `sprites/backs/${view.back}-${deck(view.table?.french)}.svg`, alt: "" }),
  );
}

/** @type {Set<string>} */
const fetched = new Set();

/**
 * Put the whole deck in the browser's cache, so that no card is turned up blank.
 * One card at a time, which leaves the browser's few connections free for a call.
 * @param {boolean | undefined} french
 */
export async function fetchDeck(french) {
  if (fetched.has(deck(french))) return;
  fetched.add(deck(french));
  const ranks = french ? [..."23456789TJQKA"] : [..."123456789", "10"];
  try {
    for (const suit of french ? "CDHS" : "dcsb") {
      for (const rank of ranks) await (await fetch(`sprites/${deck(french)}/${rank}${suit}.svg`)).blob();
    }
  } catch {
    fetched.delete(deck(french));
  }
}

/**
 * @param {string} name
 * @param {{overlap?: boolean, caption?: number, widest?: number}} shape `caption` is the room under each card.
 * @param {HTMLElement[]} items
 */
export function fan(name, { overlap = false, caption = 0, widest = 150 }, items) {
  return h(`.${name}.fan`, { "data-overlap": overlap, "data-caption": caption, "data-widest": widest }, items);
}

/**
 * Lay a fan out in the number of rows that gives the largest cards.
 * @param {HTMLElement} element
 * @param {number} aspect
 */
export function spread(element, aspect) {
  const items = /** @type {HTMLElement[]} */ ([...element.children]);
  const [width, height] = [element.clientWidth - GAP, element.clientHeight - 2 * GAP];
  const overlap = Boolean(element.dataset.overlap);
  const caption = Number(element.dataset.caption);
  // How much of a card its neighbours leave in sight, across and down.
  const [across, down] = overlap ? [0.8, 0.64] : [1.1, 1.05];
  let best = { size: 0, rows: 1 };
  for (let rows = 1; rows <= items.length; rows++) {
    const byWidth = width / (1 + (Math.ceil(items.length / rows) - 1) * across);
    const byHeight = (height - rows * caption) / (aspect * (1 + (rows - 1) * down));
    const size = Math.min(byWidth, Math.max(byHeight, overlap ? 0 : SMALLEST), Number(element.dataset.widest));
    if (size > best.size + 0.5) best = { size, rows };
  }
  const { size, rows } = best;
  const columns = Math.ceil(items.length / rows);
  const tall = size * aspect + caption;
  const stepX = Math.min(size + (overlap ? GAP : size / 3), (width - size) / Math.max(1, columns - 1));
  const roomY = (height - tall) / Math.max(1, rows - 1);
  const stepY = Math.min(tall + GAP, overlap ? roomY : Math.max(roomY, tall + 2));
  const top = GAP * 1.5 + Math.max(0, height - tall - stepY * (rows - 1)) / 2;
  element.style.setProperty("--card", `${size}px`);
  for (let row = 0; row < rows; row++) {
    const inRow = items.splice(0, Math.ceil(items.length / (rows - row)));
    inRow.forEach((item, place) => {
      item.style.left = `${(width + GAP - size - stepX * (inRow.length - 1)) / 2 + stepX * place}px`;
      item.style.top = `${top + stepY * row}px`;
    });
  }
}
