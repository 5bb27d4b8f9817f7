// Tivitti: one screen for the whole game, with the buzzer always in its place.
// Every pile looks alike, whether or not the card fits it.

import { back, cardsOf, face, suitSign } from "./cards.js";
import { h } from "./dom.js";
import { plateName } from "./names.js";
import { continueButton, cornerButton, icon, isMyTurn, liveIf, roundTo, turn } from "./parts.js";
import { place, places } from "./places.js";
import { placings, standings, whoWon } from "./results.js";
import { calledAt, hear, tooLate, verdictOf } from "./tivitti_news.js";
import { LATEST_TOUCH } from "./touch.js";
import { cardName, listed, say, spoken } from "./words.js";

/** @typedef {import("./types.js").Page} Page */
/**
 * @typedef {import("./types.js").Table & {
 *   stocks: number[], cards: number[], faceup: string[], centre: string, drawn: string | null, mover: number | null,
 *   lost_turns: number[], queued: boolean, advice: string | null, event: {target?: number | "centre"},
 *   verdict: {caller: number, accused: number, fault: string} | null, cost: {turn: boolean, cards: number} | null
 * }} Table
 */

let buzzedAt = -Infinity;

/** @type {import("./types.js").Game} */
export const tivitti = { screen, hear };

/**
 * @param {Page} page
 * @param {number} seat
 * @returns {import("./types.js").Screen}
 */
function screen(page, seat) {
  const { view, memo, act } = page;
  const table = /** @type {Table} */ (view.table);
  if (view.result) {
    const places = placings(view, view.result.places, { [say("phone.cards")]: table.cards.map(String) });
    const body = h(".paper", {}, places, standings(view.evening));
    return { ...whoWon(view, seat), body, dock: [continueButton(page, say("phone.again")), buzzer(page, table)] };
  }
  const status = turn(view, seat);
  const step = table.queued ? "queued" : table.drawn || memo.chosen.length ? "where_to" : "draw_or_faceup";
  const lost = table.lost_turns[seat];
  const waiting = lost ? say("phone.you_skip", { count: lost }) : say("phone.cards_left", { count: table.cards[seat] });
  const verdict = !memo.chosen.length && verdictOf(view, table);
  return {
    detail: isMyTurn(view) ? say(`phone.${step}`) : waiting,
    ...status,
    ...(table.phase === "pending_win" && { title: say("phone.last_card") }),
    ...(verdict && { detail: `${verdict.title} ${verdict.cost}` }),
    corner: view.hurry && cornerButton("hurry", say("phone.let_it_stand"), () => act("hurry")),
    body: piles(page, table, seat),
    dock: buzzer(page, table),
  };
}

/**
 * @param {Page} page
 * @param {Table} table
 */
function buzzer({ view, act, tell }, table) {
  async function call() {
    const [now, last] = [performance.now(), buzzedAt];
    if (view.result || now - last < LATEST_TOUCH) return; // a second tap must not call the next play
    buzzedAt = now;
    if (now - calledAt < LATEST_TOUCH) return tell(tooLate); // aimed at the play that has just been called
    if (view.paused) return tell(say("phone.refused.paused"));
    if (table.mover === null) return tell(table.verdict ? tooLate : say("tivitti.nothing_to_call"));
    // Also after one's own play: the call may be for the play before, which only the table can tell.
    const refused = await act("call");
    if (refused === "stale") tell(tooLate);
    if (refused === "own_play") tell(say("tivitti.own_play"));
  }
  // A call is sent as the thumb lands. A click with no pointer comes from a keyboard or a screen reader.
  const onclick = (/** @type {MouseEvent} */ event) => event.detail === 0 && call();
  const state = {
    "data-key": "call",
    "data-open": view.offers.includes("call"),
    ...liveIf(!view.paused && !view.result),
  };
  return h(
    "button.buzzer",
    { ...state, onpointerdown: call, onclick },
    h("img.eye", { src: "sprites/props/eye.svg", alt: "" }),
    h("span.fit", {}, say("tivitti.call")),
  );
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {number} seat
 */
function piles({ view, memo, set, act, tell }, table, seat) {
  const live = isMyTurn(view) && !table.queued && !view.paused;
  const held = live && (table.drawn ? "drawn" : memo.chosen[0]);
  const [from, to] = (live && table.advice?.split(" ")) || [];
  const advised = !from ? "" : from === "draw" ? "stock" : from === held ? to : "faceup";

  /**
   * Out of turn every pile is a harmless place for a thumb.
   * @param {string} key
   * @param {string} label
   * @param {() => unknown} press
   */
  function pile(key, label, press) {
    const isAdvised = key === advised || (key === "faceup" && advised === `${seat}`);
    return {
      "data-key": key,
      "data-id": key === "drawn" ? "stock" : key, // the same button, so a screen reader stays on it
      "data-advised": isAdvised,
      "data-held": key === held,
      "aria-label": spoken(label, isAdvised && say("phone.mark.advised"), key === held && say("phone.mark.in_hand")),
      ...liveIf(live),
      onclick: () => live && press(),
    };
  }
  /** @param {number | "centre"} target */
  function putOn(target) {
    if (view.offers.includes(`${held} ${target}`)) act(`${held} ${target}`);
    else tell(say(held ? "phone.does_not_fit" : "phone.take_a_card_first"));
  }
  function touchOwnPile() {
    if (table.drawn) putOn(seat);
    else if (table.faceup[seat]) set({ chosen: held ? [] : ["faceup"] });
    else tell(say("phone.no_faceup"));
  }
  const topOf = (/** @type {number} */ at) => (table.faceup[at] ? cardName(table.faceup[at]) : say("phone.no_card"));
  const count = (/** @type {number} */ at) => say("common.cards", { count: table.cards[at] });

  const theirs = roundTo(view, seat)
    .slice(0, -1)
    .map((other) => {
      const skips = table.lost_turns[other];
      const label = spoken(plateName(view, other), count(other), topOf(other), skips > 0 && say("phone.mark.skips"));
      const state = pile(`${other}`, label, () => putOn(other));
      return place(view, other, state, face(table.faceup[other]), [
        icon(skips ? "skip" : "cards"),
        `${table.cards[other]}`,
      ]);
    });

  const tops = cardsOf(table.centre);
  const inCentre = spoken(say("phone.centre"), listed([...new Set(tops)].map(cardName)) || say("phone.no_card"));
  const centre = h(
    "button.centre",
    pile("centre", inCentre, () => putOn("centre")),
    h(
      ".foundations",
      {},
      [..."dcsb"].map((suit) => foundation(suit, tops)),
    ),
    h("span.caption.fit", {}, say("phone.centre")),
  );
  const faceup = h(
    "button.pile",
    pile("faceup", spoken(say("phone.your_pile_in_full"), topOf(seat)), touchOwnPile),
    face(table.faceup[seat]),
    h("span.caption.fit", {}, say("phone.your_pile")),
  );
  // Whoever has drawn a card, it shows here, where everyone can judge the play.
  const drawer = isMyTurn(view) ? say("phone.drawn") : plateName(view, view.waiting_for[0] ?? seat);
  const draw = say(table.stocks[seat] ? "phone.draw" : "phone.turn_over");
  const stock = table.drawn
    ? h(
        "button.pile.drawn",
        pile("drawn", spoken(drawer, cardName(table.drawn)), () => tell(say("phone.where_to"))),
        face(table.drawn),
        h("span.caption.fit", {}, drawer),
      )
    : h(
        "button.pile",
        pile("stock", spoken(draw, count(seat)), () => act("draw")),
        table.stocks[seat] ? back(view) : face(""),
        h("span.caption.fit", {}, draw),
      );
  return h(
    ".tivitti",
    { "data-few": theirs.length <= 4 },
    places("theirs", say("phone.their_piles"), theirs),
    h(".own", {}, centre, faceup, stock),
  );
}

/**
 * A suit's foundations. With several decks there can be four, so only their ranks show.
 * @param {string} suit
 * @param {string[]} tops
 */
function foundation(suit, tops) {
  const ranks = [...new Set(tops.filter((top) => top.endsWith(suit)).map((top) => parseInt(top)))];
  const numbers = ranks.sort((one, other) => one - other).map((rank) => h("b", { "data-rank": rank }));
  return h(".foundation", { "data-id": suit, "data-count": ranks.length }, h(".ranks", {}, numbers), suitSign(suit));
}
