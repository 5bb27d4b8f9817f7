// Tivitti: the buzzer, and the piles on your turn. Every pile looks alike, whether or not the card fits it.

import { back, cardsOf, face } from "./cards.js";
import { h } from "./dom.js";
import { shelf } from "./fans.js";
import { continueButton, isMyTurn, mainButton, owned, panel, portrait, prop, turn, whoWon } from "./parts.js";
import { say } from "./words.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").View} View */
/**
 * @typedef {import("./types.js").Table & {
 *   stocks: number[], cards: number[], faceup: string[], centre: string, drawn: string | null, mover: number | null,
 *   queued: boolean, verdict: {caller: number, accused: number, fault: string} | null }} Table
 */

/**
 * @param {Page} page
 * @param {number} seat
 * @returns {import("./types.js").Screen}
 */
export function tivitti(page, seat) {
  const { view } = page;
  const table = /** @type {Table} */ (view.table);
  if (table.phase === "over") {
    const winner = h(".middle", {}, h(".hero", {}, portrait(view.seats[table.winners[0]].portrait)), prop("trophy"));
    const body = [panel(whoWon(view, table.winners), winner), continueButton(page, say("phone.again"))];
    return { title: say("phone.game_over"), body };
  }
  const status = table.phase === "pending_win" ? { title: say("phone.last_card") } : turn(view);
  const verdict = table.verdict && { detail: verdictInWords(view, table.verdict) };
  if (!isMyTurn(view)) {
    const detail = say("phone.cards_left", { count: table.cards[seat] });
    const onward = view.hurry && mainButton(say("phone.let_it_stand"), () => page.act("hurry"));
    return { detail, ...status, ...verdict, body: [buzzer(page, table), onward] };
  }
  const step = table.queued ? "queued" : table.drawn || page.chosen.length ? "where_to" : "draw_or_faceup";
  const detail = say(`phone.${step}`);
  return {
    ...status,
    detail,
    ...(!page.chosen.length && verdict),
    body: [piles(page, table, seat), buzzer(page, table)],
  };
}

/**
 * @param {View} view
 * @param {NonNullable<Table["verdict"]>} verdict
 */
function verdictInWords(view, { caller, accused, fault }) {
  const facts = { caller: view.seats[caller].name, accused: view.seats[accused].name };
  if (fault === "false_call") return say(caller === view.seat ? "phone.your_false_call" : "phone.false_call", facts);
  if (accused === view.seat) return say("phone.caught_you", facts);
  return say(caller === view.seat ? "phone.you_caught" : "phone.caught", facts);
}

/**
 * The refusal can arrive before the view that names who was first.
 * @param {View} view
 */
function tooLate(view) {
  const caller = /** @type {Table | null} */ (view.table)?.verdict?.caller;
  if (caller === undefined) return say("phone.too_late");
  return caller === view.seat ? "" : say("phone.was_first", { name: view.seats[caller].name });
}

/**
 * @param {Page} page
 * @param {Table} table
 */
function buzzer({ view, act, tell }, table) {
  const open = view.offers.includes("call");
  async function call() {
    if (open) {
      if ((await act("call")) === "stale") tell(tooLate);
    } else if (view.paused) tell(say("phone.refused.paused"));
    else if (table.verdict) tell(verdictInWords(view, table.verdict));
    else tell(say(table.mover === view.seat ? "tivitti.own_play" : "tivitti.nothing_to_call"));
  }
  // A call is sent as the thumb lands. A click with no pointer comes from a keyboard or a screen reader.
  const onclick = (/** @type {MouseEvent | void} */ event) => event?.detail === 0 && call();
  return h(
    "button.buzzer",
    { "aria-disabled": !open, onpointerdown: call, onclick },
    h("img.eye", { src: "sprites/props/eye.svg", alt: "" }),
    h("span", {}, say("tivitti.call")),
  );
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {number} seat
 */
function piles({ view, chosen, settled, choose, act, tell }, table, seat) {
  const held = table.drawn ? "drawn" : chosen[0];
  const disabled = !settled || table.queued || view.paused;

  /** @param {number | "centre"} target */
  function place(target) {
    if (view.offers.includes(`${held} ${target}`)) act(`${held} ${target}`);
    else tell(say(held ? "phone.does_not_fit" : "phone.take_a_card_first"));
  }
  function touchOwnPile() {
    if (table.drawn) place(seat);
    else if (table.faceup[seat]) choose(held ? [] : ["faceup"]);
    else tell(say("phone.no_faceup"));
  }
  /**
   * @param {string} key
   * @param {HTMLElement} card
   * @param {string} caption
   * @param {() => void} onclick
   */
  function pile(key, card, caption, onclick) {
    return h(
      "button.pile",
      { "data-key": key, "aria-pressed": key === held, disabled, onclick },
      card,
      h("span", {}, caption),
    );
  }

  const others = view.seats.map((_, step) => (seat + step) % view.seats.length).slice(1);
  const theirs = others
    .filter((other) => table.faceup[other] || others.length <= 4) // in a crowd the room goes to those with a card
    .map((other) =>
      pile(`${other}`, owned(view, other, face(table.faceup[other])), view.seats[other].name, () => place(other)),
    );
  const stock = table.drawn
    ? pile("drawn", face(table.drawn), say("phone.drawn"), () => tell(say("phone.where_to")))
    : pile(
        "stock",
        table.stocks[seat] ? back(view) : face(""),
        say(table.stocks[seat] ? "phone.draw" : "phone.turn_over"),
        () => act("draw"),
      );
  const foundations = cardsOf(table.centre).map((code) => face(code));
  return h(
    ".piles",
    {},
    shelf("theirs", theirs),
    h(
      "button.centre",
      { disabled, onclick: () => place("centre") },
      h("span", {}, say("phone.centre")),
      h(".foundations", {}, foundations),
    ),
    shelf("own", [pile("faceup", face(table.faceup[seat]), say("phone.your_pile"), touchOwnPile), stock]),
  );
}
