// A child's search for their own pairs. The game has already discarded them: only this screen waits.

import { cardsOf, face } from "./cards.js";
import { fan, held } from "./fans.js";
import { liveIf, quietButton } from "./parts.js";
import { cardName, say } from "./words.js";

/** @param {string} code */
const rankOf = (code) => code.slice(0, -1);

/** Mixes the cards, the same way at each drawing. */
const scatter = (/** @type {string} */ code) =>
  [...code].reduce((sum, sign) => (sum * 37 + sign.charCodeAt(0) * 11) % 53, 7);

/**
 * @param {import("./types.js").Page} page
 * @param {string | null} villain
 * @returns {import("./types.js").Screen}
 */
export function search({ view, memo: { pairs, found, chosen }, set, tell }, villain) {
  // A third card of a rank stays out, or the child might pair the one that the game kept.
  const others = cardsOf(view.hand).filter((code) => !pairs.map(rankOf).includes(rankOf(code)));
  /** @param {string} code */
  function touch(code) {
    const [first] = chosen;
    if (first && first !== code && rankOf(first) === rankOf(code)) {
      set({ found: [...found, first, code], chosen: [] });
      tell({ text: say("phone.pair_found"), tone: "good" });
    } else set({ chosen: first === code ? [] : [code] });
  }
  const codes = [...pairs, ...others].sort((one, other) => scatter(one) - scatter(other));
  // A pair that has gone leaves its gaps, so that no card slides from under the finger.
  const cards = codes.map((code) => {
    const [gone, picked] = [found.includes(code), chosen.includes(code)];
    const state = { "data-key": code, "data-gone": gone, "aria-label": cardName(code), "aria-pressed": `${picked}` };
    return held(
      { ...state, ...liveIf(!gone), onclick: () => gone || touch(code) },
      face(code, villain),
      picked && "check",
    );
  });
  return {
    title: say("uomo_nero.find_pairs", { count: (pairs.length - found.length) / 2 }),
    detail: say("phone.touch_two"),
    mine: true,
    portrait: view.seats[view.seat ?? 0].portrait,
    body: fan("hand", say("phone.your_cards"), cards),
    dock: quietButton("hint", say("phone.find_for_me"), () => set({ found: pairs, chosen: [] })),
  };
}
