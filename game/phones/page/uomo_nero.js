// Uomo nero: your hand, and on your turn the fan to pick from.

import { back, cardsOf, face } from "./cards.js";
import { h } from "./dom.js";
import { fan } from "./fans.js";
import { continueButton, held, isMyTurn, mainButton, panel, portrait, turn } from "./parts.js";
import { cardName, say } from "./words.js";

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
  const hand = yourCards(page, table);
  if (!isMyTurn(view) || table.giver === null) {
    return { detail: table.giver === seat ? say("phone.picking_from_you") : "", ...turn(view), body: hand };
  }
  const backs = Array.from({ length: table.cards[table.giver] }, (_, place) => {
    const pick = `pick ${place}`;
    const state = { "data-key": pick, "aria-label": say("phone.card_number", { number: place + 1 }) };
    return held({ ...state, onclick: () => choose([pick]) }, back(view), { chosen: pick === chosen[0] });
  });
  const ready = view.offers.includes(chosen[0]);
  const button = mainButton(say(ready ? "phone.take_it" : "phone.touch_a_back"), ready && (() => act(chosen[0])));
  const detail = say("phone.pick_from", { name: view.seats[table.giver].name });
  return { ...turn(view), detail, body: [hand, fan("offered", backs), button] };
}

/**
 * The hand, under a line that says how it has just changed.
 * @param {import("./types.js").Page} page
 * @param {Table} table
 */
function yourCards({ view, before }, table) {
  const [now, then] = [cardsOf(view.hand), cardsOf((before ?? view).hand)];
  const came = now.find((code) => !then.includes(code));
  const went = then.find((code) => !now.includes(code));
  const changed = came ?? went;
  const how = came ? "phone.you_drew" : before && isMyTurn(before) ? "phone.you_paired" : "phone.taken_from_you";
  const news = changed ? say(how, { card: cardName(changed) }) : say("phone.your_cards");
  const cards = now.map((code) => held({ "data-key": code }, face(code, table.odd_card), { fresh: code === came }));
  return h(".yours", {}, h("h3", { "data-news": Boolean(changed) }, news), fan("hand", cards));
}
