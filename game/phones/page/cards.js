// The game's own cards.

import { h } from "./dom.js";
import { isFrench, suitOf } from "./words.js";

/** @param {string} pile */
export function cardsOf(pile) {
  return pile ? pile.split(" ") : [];
}

/** @param {boolean | undefined} french */
function deck(french) {
  return french ? "francesi" : "napoletane";
}

/**
 * A picture only: whatever holds it has the label. Its index is drawn again as text, for when it is small.
 * @param {string} code Empty for a place with no card.
 * @param {string | null} [villain] The card that this game marks.
 */
export function face(code, villain) {
  if (!code) return h(".card.empty", { "data-id": "empty" });
  const folder = isFrench(code) ? "francesi" : code === villain ? "villains" : "napoletane";
  return h(
    isFrench(code) ? ".card.french" : ".card.neapolitan",
    { "data-id": code, "data-suit": suitOf(code), "aria-hidden": true },
    h("img.picture", { src: `sprites/${folder}/${code}.svg`, alt: "" }),
    h("b", { "data-rank": code.slice(0, -1).replace("T", "10") }),
    suitSign(code),
  );
}

/** @param {string} code A card, or a suit's letter. */
export function suitSign(code) {
  return h("img.suit", { src: `sprites/suits/${suitOf(code)}.svg`, alt: "" });
}

/** @param {import("./types.js").View} view */
export function back(view) {
  const src = `sprites/backs/${view.back}-${deck(view.table?.french)}.svg`;
  return h(".card.back", { "data-id": "back" }, h("img.picture", { src, alt: "" }));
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
