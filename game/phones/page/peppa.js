// Peppa: the trick, the hand and the scores. A touch only chooses a card; the button plays it.

import { cardsOf, face } from "./cards.js";
import { h } from "./dom.js";
import { fan } from "./fans.js";
import {
  continueButton,
  held,
  isMyTurn,
  mainButton,
  names,
  owned,
  panel,
  portrait,
  prop,
  turn,
  whoWon,
} from "./parts.js";
import { canSay, cardName, say, signed, suitOf } from "./words.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Screen} Screen */
/**
 * @typedef {import("./types.js").Table & {
 *   peppa: string | null, played: string[], led: string | null, taker: number | null, scores: number[],
 *   points: number[], high_wins: boolean, passes_to: number, passing: string, received: string,
 *   barred: Record<string, string> }} Table
 */

/**
 * @param {Page} page
 * @param {number} seat
 * @returns {Screen}
 */
export function peppa(page, seat) {
  const { view } = page;
  const table = /** @type {Table} */ (view.table);
  if (table.phase === "pass") return passing(page, table, seat);
  if (table.phase === "play") return playing(page, table, seat);
  if (table.taker === null) return { title: say("phone.a_moment"), body: null };
  const [over, won] = [table.phase === "over", table.winners.includes(seat)];
  const body = [sheet(view, table), continueButton(page, say(over ? "phone.again" : "phone.next_deal"))];
  return { title: over ? whoWon(view, table.winners) : say("phone.deal_over"), mine: won, body };
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {number} seat
 * @returns {Screen}
 */
function passing({ view, chosen, choose, act, tell }, table, seat) {
  const name = view.seats[table.passes_to].name;
  if (!view.pass) {
    const waiting = view.waiting_for.filter((other) => other !== seat);
    const detail = say("phone.still_choosing", { count: waiting.length, names: names(view, waiting) });
    const cards = hand(view, table, { chosen: cardsOf(table.passing), touch: () => tell(detail) });
    return {
      title: say("phone.passed"),
      detail,
      body: [trick(view, table, seat), cards, mainButton(say("phone.wait_for_others"), false)],
    };
  }
  /** @param {string} code */
  function touch(code) {
    if (chosen.includes(code)) choose(chosen.filter((each) => each !== code));
    else if (chosen.length < view.pass) choose([...chosen, code]);
    else tell(say("phone.enough_chosen"));
  }
  const missing = view.pass - chosen.length;
  const label = missing
    ? say(chosen.length ? "peppa.choose_more" : "phone.choose_cards", { count: missing })
    : say("phone.pass_to", { name });
  const button = mainButton(label, !missing && (() => act(`pass ${chosen.join(" ")}`)));
  const detail = say("peppa.choose_pass", { count: view.pass, name });
  return { ...turn(view), detail, body: [trick(view, table, seat), hand(view, table, { chosen, touch }), button] };
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {number} seat
 * @returns {Screen}
 */
function playing({ view, chosen, choose, act, tell }, table, seat) {
  const [card] = chosen.filter((code) => !(code in table.barred));
  const suit = table.led && table.taker === null ? say(`suits.${suitOf(table.led)}`) : "";
  /** @param {string} code */
  function touch(code) {
    const why = `phone.barred.${table.barred[code]}`;
    if (code in table.barred) tell(say(canSay(why) ? why : "phone.refused.other", { suit }));
    else choose(code === card ? [] : [code]);
  }
  const ready = view.offers.includes(`play ${card}`);
  const label = ready
    ? say("phone.play", { card: cardName(card) })
    : say(isMyTurn(view) ? "phone.touch_a_card" : "phone.wait");
  const news = suit ? say("phone.suit_led", { suit }) : taken(view, table);
  const detail = news || (table.received ? say("phone.received") : "");
  const cards = hand(view, table, { chosen: card ? [card] : [], touch });
  return {
    detail,
    ...turn(view),
    body: [trick(view, table, seat), cards, mainButton(label, ready && (() => act(`play ${card}`)))],
  };
}

/**
 * @param {View} view
 * @param {Table} table
 */
function taken(view, { taker }) {
  if (taker === null) return "";
  return taker === view.seat ? say("phone.you_took") : say("phone.took", { name: view.seats[taker].name });
}

/**
 * @param {View} view
 * @param {Table} table
 * @param {{chosen: string[], touch: (code: string) => void}} handling
 */
function hand(view, table, { chosen, touch }) {
  const cards = cardsOf(view.hand).map((code) => {
    const state = { "data-key": code, "data-suit": suitOf(code), "data-barred": code in table.barred };
    const marks = { chosen: chosen.includes(code), fresh: cardsOf(table.received).includes(code) };
    return held({ ...state, onclick: () => touch(code) }, face(code, table.peppa), marks);
  });
  return fan("hand", cards);
}

/**
 * Each seat with its card and its score, in the order of play, ending with this one.
 * @param {View} view
 * @param {Table} table
 * @param {number} seat
 */
function trick(view, table, seat) {
  const places = view.seats.map((_, step) => {
    const at = (seat + 1 + step) % view.seats.length;
    const points = table.points[at];
    const state = { "data-key": at, "data-active": view.waiting_for.includes(at), "data-takes": table.taker === at };
    return h(
      ".place",
      state,
      owned(view, at, face(table.played[at], table.peppa)),
      h(
        ".plate",
        {},
        h("span", {}, at === seat ? say("phone.you") : view.seats[at].name),
        h(
          "small",
          {},
          signed(table.scores[at]),
          points !== 0 && h("b", {}, ` ${points > 0 ? "+" : ""}${signed(points)}`),
        ),
      ),
    );
  });
  return h(".trick", { "data-seats": places.length, "data-crowded": places.length > 4 }, places);
}

/**
 * @param {View} view
 * @param {Table} table
 */
function sheet(view, table) {
  const order = view.seats.map((_, seat) => seat);
  order.sort((one, other) => (table.scores[one] - table.scores[other]) * (table.high_wins ? -1 : 1));
  const rows = order.map((seat) =>
    h(
      ".score",
      { "data-key": seat, "data-own": seat === view.seat },
      portrait(view.seats[seat].portrait),
      h("span", {}, view.seats[seat].name),
      table.winners.includes(seat) && prop("trophy"),
      h("i", {}, signed(table.points[seat])),
      h("b", {}, signed(table.scores[seat])),
    ),
  );
  const heading = h(
    ".score.heading",
    { "data-key": "heading" },
    h("i", {}, say("phone.deal")),
    h("b", {}, say("phone.total")),
  );
  return panel(say("phone.scores"), h(".sheet.scrolling", {}, heading, rows));
}
