// What has just happened at Tivitti, in words: each play, and each verdict with what it cost.

import { cardsOf } from "./cards.js";
import { shortName } from "./names.js";
import { cardName, say } from "./words.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./tivitti.js").Table} Table */

export let calledAt = -Infinity; // when the latest verdict came

/**
 * @param {import("./types.js").Page} page
 * @param {number} seat
 * @param {View | null} before
 */
export function hear({ view, tell }, seat, before) {
  const table = /** @type {Table} */ (view.table);
  const { did, seat: actor, target } = table.event;
  if (view.step === before?.step || actor === null) return "";
  const name = shortName(view, actor);
  const verdict = did === "call" && verdictOf(view, table);
  if (verdict) calledAt = performance.now();
  if (verdict) tell({ ...verdict, text: `${verdict.why} ${verdict.cost}`, portrait: view.seats[actor].portrait });
  if (did === "late" && actor !== seat) tell(say("phone.news.late", { name }));
  if (did === "draw" && table.drawn) return say("phone.news.draws", { name, card: cardName(table.drawn) });
  if (target === undefined) return "";
  const code = target === "centre" ? newInCentre(table, before) : table.faceup[target];
  const facts = { name, card: code ? cardName(code) : say("phone.a_card") };
  if (target === "centre") return say("phone.news.to_centre", facts);
  if (target === actor) return say("phone.news.keeps", facts);
  return say(target === seat ? "phone.news.to_you" : "phone.news.to_pile", {
    ...facts,
    other: shortName(view, target),
  });
}

/**
 * @param {Table} table
 * @param {View | null} before
 */
function newInCentre(table, before) {
  const old = cardsOf(/** @type {Table | undefined} */ (before?.table)?.centre ?? table.centre);
  return cardsOf(table.centre).find((top, place) => top !== old[place]);
}

/**
 * @param {View} view
 * @param {Table} table
 */
export function verdictOf(view, { verdict, cost, phase }) {
  if (!verdict || !cost) return null;
  const { caller, accused, fault } = verdict;
  const upheld = fault !== "false_call";
  const payer = upheld ? accused : caller;
  const facts = { caller: shortName(view, caller), accused: shortName(view, accused), name: shortName(view, payer) };
  const own = payer === view.seat;
  const title = upheld
    ? own
      ? "caught_you"
      : caller === view.seat
        ? "you_caught"
        : "caught"
    : own
      ? "your_false_call"
      : "false_call";
  const price =
    phase === "over"
      ? "win_stands"
      : !cost.turn
        ? "free"
        : `${cost.cards ? "cards" : upheld ? "turn" : "skip"}${own ? "_you" : ""}`;
  return {
    title: say(`phone.${title}`, facts),
    why: say(`phone.fault.${fault}`),
    cost: say(`phone.cost.${price}`, { ...facts, count: cost.cards }),
    tone: /** @type {"good" | "bad"} */ (own ? "bad" : "good"),
  };
}

/**
 * The refusal can arrive before the view that names who was first.
 * @param {View} view
 */
export function tooLate(view) {
  const caller = /** @type {Table | null} */ (view.table)?.verdict?.caller;
  if (caller === undefined) return say("phone.too_late");
  return caller === view.seat ? "" : say("phone.was_first", { name: shortName(view, caller) });
}
