// What Peppa shows of the table, and the sheets that open over the hand: hint, claim, last trick and scores.

import { cardsOf, face } from "./cards.js";
import { h } from "./dom.js";
import { shortName } from "./names.js";
import { backButton, icon, iconButton, mainButton, portrait, prop, quietButton, roundTo } from "./parts.js";
import { place, places } from "./places.js";
import { placings } from "./results.js";
import { cardName, change, language, listed, say, signed, spoken } from "./words.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {import("./peppa.js").Table} Table */

/** @type {Record<string, (page: Page, table: Table, seat: number) => Screen | null>} Null once it no longer applies. */
export const SHEETS = { more, hint, help_counts: helpCounts, claim, last_trick: lastTrick, scores };

/**
 * Each seat with its card, in the order of play, ending with this one.
 * @param {View} view
 * @param {Table} table
 * @param {import("./peppa.js").Trick} shown
 * @param {number} seat
 */
export function trick(view, table, { played, taker }, seat, withScores = true) {
  const each = roundTo(view, seat).map((at) => {
    const [total, points, takes] = [signed(table.scores[at]), table.points[at], taker === at];
    const label = spoken(
      shortName(view, at),
      played[at] ? cardName(played[at]) : say("phone.no_card"),
      takes && say("phone.mark.takes"),
      withScores && say("phone.mark.score", { total, points: signed(points) }),
    );
    const score = [total, points !== 0 && h("b", {}, change(points))];
    const figure = withScores ? score : takes && [icon("hand"), h("i", {}, say("phone.mark.takes"))];
    return place(
      view,
      at,
      { "aria-label": label, "data-takes": takes, ...(!withScores && { "data-active": takes }) },
      face(played[at], table.peppa),
      figure,
    );
  });
  return places("trick", say("phone.trick"), each);
}

/**
 * @param {View} view
 * @param {Table} table
 */
export function scoresNow(view, { scores, points, high_wins, phase }) {
  const byScore = scores.map((own) => 1 + scores.filter((other) => (high_wins ? other > own : other < own)).length);
  const deal = phase === "deal" || phase === "over" ? { [say("phone.deal")]: points.map(change) } : {};
  return placings(view, view.result?.places ?? byScore, { ...deal, [say("phone.total")]: scores.map(signed) });
}

/**
 * @param {Page} page
 * @param {Table} table
 */
export function askForHint({ view, set, open, act }, table) {
  if (table.hint) set({ chosen: cardsOf(table.hint.cards) });
  else if (view.assisted) act("hint");
  open(table.hint || view.assisted ? "hint" : "help_counts");
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {() => unknown} press
 */
function backOr({ open }, label, press) {
  return [iconButton("back", say("phone.back"), () => open("")), mainButton(label, press)];
}

/** @type {typeof SHEETS[string]} */
function more(page, table, seat) {
  const { view, open, act } = page;
  async function undo() {
    open("");
    if (!(await act("undo"))) page.tell(say("phone.undone"));
  }
  const tools = [
    quietButton("eye", say("phone.last_trick"), Boolean(table.last_trick) && (() => open("last_trick"))),
    quietButton("sheet", say("phone.scores"), () => open("scores")),
    view.aids.includes("undo") && quietButton("undo", say("phone.undo"), undo),
  ];
  const note = view.aids.includes("undo") && !view.assisted && view.hand && h("p", {}, say("phone.undo_counts"));
  return { paper: true, title: view.seats[seat].name, body: [h(".people", {}, tools), note], dock: backButton(page) };
}

/** @type {typeof SHEETS[string]} */
function helpCounts(page) {
  if (!page.view.aids.includes("hint")) return null;
  const agree = () => (page.act("hint"), page.open("hint"));
  const body = h(".middle", {}, prop("eye"), h("p", {}, say("phone.hint_counts")));
  return { paper: true, title: say("phone.hint"), body, dock: backOr(page, say("phone.hint_anyway"), agree) };
}

/** @type {typeof SHEETS[string]} */
function hint(page, { hint: given, peppa }, seat) {
  if (!page.view.waiting_for.includes(seat)) return null;
  const codes = cardsOf(given?.cards ?? "");
  const cards = h(
    ".shown",
    { role: "img", "aria-label": listed(codes.map(cardName)) },
    codes.map((code) => face(code, peppa)),
  );
  const words = h("p.reason", { role: "status" }, given ? given.words[language] : say("phone.thinking"));
  const body = h(".middle", {}, given ? cards : prop("espresso"), words);
  // The coach answers one seat at a time, so another's question can take this one's place.
  const again = !given && page.view.aids.includes("hint") && (() => page.act("hint"));
  const dock = again ? backOr(page, say("phone.hint_anyway"), again) : backButton(page);
  return { paper: true, title: say("phone.hint"), body, dock };
}

/** @type {typeof SHEETS[string]} */
function claim(page, table) {
  if (!table.claim || !page.view.aids.includes("claim")) return null;
  const { ground, points } = table.claim;
  const cost = say(`phone.claim_${points === null ? "sweeps" : points ? "costs" : "free"}`, {
    points: change(points ?? 0),
  });
  const body = h(".middle", {}, h("p", {}, say(`phone.ground.${ground}`)), h("p.notable", {}, cost));
  const agree = () => (page.open(""), page.act("claim"));
  return { paper: true, title: say("phone.claim"), body, dock: backOr(page, say("phone.claim"), agree) };
}

/** @type {typeof SHEETS[string]} */
function lastTrick(page, table, seat) {
  const { view } = page;
  if (!table.last_trick) return null;
  const taker = table.last_trick.taker ?? seat;
  const detail = say(taker === seat ? "phone.you_took" : "phone.took", { name: shortName(view, taker) });
  const body = trick(view, table, table.last_trick, seat, false);
  return { title: say("phone.last_trick"), detail, portrait: view.seats[taker].portrait, body, dock: backButton(page) };
}

/** @type {typeof SHEETS[string]} */
function scores(page, table) {
  const { view } = page;
  const heads = view.seats.map((each, seat) =>
    h("th", { scope: "col", "data-own": seat === view.seat }, portrait(each.portrait), h("span.unseen", {}, each.name)),
  );
  const row = (/** @type {string} */ label, /** @type {number[]} */ figures) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      figures.map((figure) => h("td", {}, signed(figure))),
    );
  const deals = h(
    "table.deals",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, say("phone.deal")), heads)),
    h(
      "tbody",
      {},
      table.deals.map((points, number) => row(`${number + 1}`, points)),
    ),
  );
  const body = [scoresNow(view, table), table.deals.length > 0 && deals];
  return { paper: true, title: say("phone.scores"), body, dock: backButton(page) };
}
