// Who won and what it came to: a game's places, the evening's standings and its podium.

import { h } from "./dom.js";
import { portrait, prop } from "./parts.js";
import { change, listed, say, signed } from "./words.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Evening} Evening */
/** @typedef {import("./types.js").Person & {place: number | null, own: boolean, figures: string[]}} Line */

/**
 * @param {string} caption
 * @param {string[]} headings Of the figures.
 * @param {Line[]} lines
 */
export function ranking(caption, headings, lines) {
  const head = [h("th.caption", { scope: "col", colspan: 2 }, caption), headings.map((each) => h("th", {}, each))];
  const rows = lines.map((line) =>
    h(
      "tr",
      { "data-own": line.own },
      h("td.rank", {}, line.place ? say("phone.place", { place: line.place }) : "–"),
      h("th", { scope: "row" }, h(".named", {}, portrait(line.portrait), h("span", {}, line.name))),
      line.figures.map((figure) => h("td", {}, figure)),
    ),
  );
  return h("table.ranking", {}, h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, rows));
}

/**
 * Everyone by their place, with the game's own figures and the chips that they won or lost.
 * @param {View} view
 * @param {number[]} places
 * @param {Record<string, string[]>} columns Each heading, with a figure for each seat.
 */
export function placings(view, places, columns) {
  if (view.result?.chips.some(Boolean)) columns = { ...columns, [say("phone.chips")]: view.result.chips.map(change) };
  const lines = view.seats.map((person, seat) => {
    const figures = Object.values(columns).map((column) => column[seat]);
    return { ...person, place: places[seat], own: seat === view.seat, figures };
  });
  lines.sort((one, other) => one.place - other.place);
  return ranking(say("phone.places"), Object.keys(columns), lines);
}

/**
 * The top of a game's last screen.
 * @param {View} view
 * @param {number} seat
 */
export function whoWon(view, seat) {
  const winners = view.table?.winners ?? [];
  const names = listed(winners.map((each) => view.seats[each].name));
  const alone = winners.length === 1 && winners[0] === seat;
  const title = alone ? say("ending.you_win") : say("ending.wins", { count: winners.length, names });
  const chips = view.result?.chips[seat];
  const news = [
    view.result?.stopped && say("phone.stopped"),
    view.result && !alone && say("phone.your_place", { place: view.result.places[seat] }),
    chips && say(chips > 0 ? "phone.chips_won" : "phone.chips_lost", { count: Math.abs(chips) }),
  ];
  const mine = winners.includes(seat);
  const { portrait } = view.seats[mine ? seat : (winners[0] ?? seat)];
  return { title, detail: news.filter(Boolean).join(" "), mine, portrait };
}

/** @param {Evening | null} evening */
export function standings(evening) {
  if (!evening) return null;
  const lines = evening.standings.map((each) => ({ ...each, figures: [signed(each.points)] }));
  return ranking(say("phone.tonight"), [say("phone.points")], lines);
}

/**
 * @param {Evening} evening
 * @returns {import("./types.js").Screen}
 */
export function podium(evening) {
  const at = (/** @type {number} */ place) => evening.standings.filter((each) => each.place === place);
  const steps = [2, 1, 3].map((place) => {
    const faces = at(place).map((each) => portrait(each.portrait));
    const medal = prop(`medal_${["gold", "silver", "bronze"][place - 1]}`);
    return faces.length > 0 && h(".step", { "data-key": place }, h(".company", {}, faces), h(".block", {}, medal));
  });
  const awards = evening.awards.map(({ name, names, count }) =>
    h(
      "li",
      {},
      h("b", {}, say(`awards.${name}.name`)),
      `${listed(names)}: ${say(`awards.${name}.why`, { count }).toLowerCase()}`,
    ),
  );
  const title = say("ending.wins", { count: at(1).length, names: listed(at(1).map((each) => each.name)) });
  const body = [h(".podium", {}, steps), standings(evening), awards.length > 0 && h("ul.awards", {}, awards)];
  return { paper: true, title, detail: say("phone.podium"), body };
}
