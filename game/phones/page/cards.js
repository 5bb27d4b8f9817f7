// The game's own cards.

import { h } from "./dom.js";
import { cardName, isFrench, suitOf } from "./words.js";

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
