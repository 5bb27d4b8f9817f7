// Uomo nero: your hand, and on your turn the fan to pick from.

import { back, cardsOf, face, fan } from "./cards.js";
import { h } from "./dom.js";
import { continueButton, icon, isMyTurn, mainButton, panel, portrait, turn } from "./parts.js";
import { say } from "./words.js";

/**
 * @typedef {import("./types.js").Table & {
 *   preset: string, cards: number[], giver: number | null, loser: number | null, odd_card: string | null }} Table
 */

/**
 * @param {import("./types.js").Page} page
 * @param {number} seat
 * @returns {import("./types.js").Screen}
 */
export function uomoNero(page, seat) {
  const { view, chosen, choose, act } = page;
  const table = /** @type {Table} */ (view.table);
  if (table.loser !== null) {
    const { name, portrait: number } = view.seats[table.loser];
    const title = say(`uomo_nero.${table.preset}_${table.loser === seat ? "you" : "loses"}`, { name });
    const loser = h(".middle.loser", {}, h(".hero", {}, portrait(number)), face(table.odd_card ?? "", table.odd_card));
    return { title: say("phone.game_over"), body: [panel(title, loser), continueButton(page, say("phone.again"))] };
  }
  if (table.phase === "play" && !view.hand) {
    const safe = h(".middle", {}, h(".hero", {}, portrait(view.seats[seat].portrait)), h("p", {}, say("phone.safe")));
    return { ...turn(view), body: panel(say("uomo_nero.safe"), safe) };
  }
  const cards = cardsOf(view.hand).map((code) => h(".held", { "data-key": code }, face(code, table.odd_card)));
  const hand = h(".yours", {}, h("h3", {}, say("phone.your_cards")), fan("hand", { overlap: true }, cards));
  if (!isMyTurn(view) || table.giver === null) {
    return { detail: table.giver === seat ? say("phone.picking_from_you") : "", ...turn(view), body: hand };
  }
  const backs = Array.from({ length: table.cards[table.giver] }, (_, place) => {
    const pick = `pick ${place}`;
    const state = {
      "data-key": pick,
      "aria-label": say("phone.card_number", { number: place + 1 }),
      "aria-pressed": pick === chosen[0],
    };
    return h(
      "button.held",
      { ...state, onclick: () => choose([pick]) },
      back(view),
      pick === chosen[0] && h(".badge", {}, icon("check")),
    );
  });
  const ready = view.offers.includes(chosen[0]);
  const button = mainButton(say(ready ? "phone.take_it" : "phone.touch_a_back"), ready && (() => act(chosen[0])));
  const detail = say("phone.pick_from", { name: view.seats[table.giver].name });
  return { ...turn(view), detail, body: [hand, fan("offered", { overlap: true, widest: 120 }, backs), button] };
}
