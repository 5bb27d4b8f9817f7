// Uomo nero: your hand, the fan to pick from, and the bluff with your own.

import { back, cardsOf, face } from "./cards.js";
import { h } from "./dom.js";
import { fan, held } from "./fans.js";
import { shortName } from "./names.js";
import { search } from "./pairs.js";
import { continueButton, isMyTurn, liveIf, mainButton, portrait, quietButton, turn } from "./parts.js";
import { standings } from "./results.js";
import { cardName, say, spoken } from "./words.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Screen} Screen */
/**
 * `backs` numbers the offered cards, so that each can be followed as it moves. Only their holder gets `fan`.
 * @typedef {import("./types.js").Table & {
 *   preset: string, cards: number[], giver: number | null, loser: number | null, odd_card: string | null,
 *   discards: string[], takes: number, backs: number[], raised: number | null, fan: string }} Table
 */

const TAUNTS = 6;

/** @type {import("./types.js").Game} */
export const uomoNero = { screen, hear };

/**
 * @param {Page} page
 * @param {number} seat
 * @returns {Screen}
 */
function screen(page, seat) {
  const { view, memo } = page;
  const table = /** @type {Table} */ (view.table);
  if (table.loser !== null) return ending(page, table, table.loser);
  if (memo.found.length < memo.pairs.length) return search(page, table.odd_card);
  const status = turn(view, seat);
  if (table.phase === "play" && !view.hand) {
    const safe = h(".middle", {}, h(".hero", {}, portrait(view.seats[seat].portrait)), h("p", {}, say("phone.safe")));
    return { ...status, body: h(".paper", {}, h("h2", {}, say("uomo_nero.safe")), safe) };
  }
  if (table.giver === seat) return { ...offering(page, table), ...status };
  const yours = yourCards(page, table, cardsOf(view.hand), () => liveIf(false));
  if (isMyTurn(view) && table.giver !== null) return { ...status, ...picking(page, table, table.giver, yours) };
  return { ...status, body: h(".uomo-nero", {}, yours), dock: mainButton(say("phone.wait"), false) };
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {number} giver
 * @param {HTMLElement} yours
 */
function picking({ view, memo, set, act, tell }, table, giver, yours) {
  const name = shortName(view, giver);
  const backs = table.backs.map((number, place) => {
    const [id, raised] = [`back ${number} of ${table.takes}`, table.raised === place];
    const state = {
      "data-id": id,
      "data-key": `pick ${place}`,
      "data-raised": raised,
      "aria-pressed": `${id === memo.chosen[0]}`,
      "aria-label": spoken(say("phone.card_number", { number: place + 1 }), raised && say("phone.mark.raised")),
      onclick: () => set({ chosen: [id] }),
    };
    return held(state, back(view), id === memo.chosen[0] ? "check" : raised && "hand");
  });
  const pick = backs.find((each) => each.dataset.id === memo.chosen[0])?.dataset.key ?? "";
  async function take() {
    const moved = (/** @type {View} */ now) =>
      isMyTurn(now) && now.hand === view.hand ? say("phone.fan_moved", { name }) : "";
    if ((await act(pick)) === "stale") tell(moved);
  }
  const ready = view.offers.includes(pick);
  const taunt = table.raised !== null && say(`phone.taunt.${(table.takes + table.backs[table.raised]) % TAUNTS}`);
  return {
    detail: taunt ? say("phone.says", { name, words: taunt }) : say("phone.pick_from", { name }),
    body: h(".uomo-nero", {}, yours, fan("offered", say("uomo_nero.hand_of", { name }), backs)),
    dock: mainButton(say(ready ? "phone.take_it" : "phone.touch_a_back"), ready && take),
  };
}

/**
 * A touch pushes a card up, a drag moves it, and the button moves them all.
 * @param {Page} page
 * @param {Table} table
 */
function offering(page, table) {
  const { view, act } = page;
  const [cards, mayTempt, mayArrange] = [
    cardsOf(table.fan),
    view.aids.includes("tempt"),
    view.aids.includes("arrange"),
  ];
  const arrange = (/** @type {number[]} */ order) => act(`arrange ${order.join(" ")}`);
  const inOrder = () => cards.map((_, place) => place);

  function shuffle() {
    const order = inOrder();
    for (let last = order.length - 1; last > 0; last--) {
      const other = Math.floor(Math.random() * last); // never itself, so every card is seen to move
      [order[last], order[other]] = [order[other], order[last]];
    }
    arrange(order);
  }
  /**
   * @param {number} from
   * @param {PointerEvent} event
   */
  function drop(from, { clientX, clientY }) {
    const under = /** @type {HTMLElement | undefined} */ (
      document.elementFromPoint(clientX, clientY)?.closest(".held")
    );
    const to = cards.indexOf(under?.dataset.key ?? "");
    if (to < 0 || to === from || !mayArrange) return;
    const order = inOrder();
    order.splice(to, 0, ...order.splice(from, 1));
    arrange(order);
  }
  const yours = yourCards(page, table, cards, (place) => ({
    ...liveIf(mayTempt),
    "data-raised": table.raised === place,
    onclick: () => mayTempt && act(table.raised === place ? "tempt" : `tempt ${place}`),
    onpointerup: (/** @type {PointerEvent} */ event) => drop(place, event),
  }));
  return {
    detail: say(mayTempt ? "phone.tempt" : "phone.picking_from_you"),
    body: h(".uomo-nero", { "data-offering": true }, yours),
    dock: quietButton("replay", say("phone.shuffle"), mayArrange && shuffle),
  };
}

/**
 * The hand, under a line that says how it has just changed.
 * @param {Page} page
 * @param {Table} table
 * @param {string[]} codes
 * @param {(place: number) => import("./parts.js").Properties} handling
 */
function yourCards({ memo }, table, codes, handling) {
  const cards = codes.map((code, place) => {
    const state = handling(place);
    const marks = { fresh: code === memo.fresh, raised: state["data-raised"], odd: code === table.odd_card };
    const names = Object.entries(marks).map(([mark, has]) => Boolean(has) && say(`phone.mark.${mark}`));
    const label = { "data-key": code, "aria-label": spoken(cardName(code), ...names) };
    return held({ ...state, ...label }, face(code, table.odd_card), marks.raised ? "hand" : marks.fresh && "star");
  });
  const news = h("h2.fit", { "data-news": Boolean(memo.note) }, memo.note || say("phone.your_cards"));
  return h(".yours", {}, news, fan("hand", say("phone.your_cards"), cards));
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {number} loser
 * @returns {Screen}
 */
function ending(page, table, loser) {
  const { view } = page;
  const { name, portrait: number } = view.seats[loser];
  const title = say(`uomo_nero.${table.preset}_${loser === view.seat ? "you" : "loses"}`, { name });
  const picture = h(".middle.loser", {}, h(".hero", {}, portrait(number)), face(table.odd_card ?? "", table.odd_card));
  const detail = loser === view.seat ? "" : say("phone.you_escaped");
  const dock = continueButton(page, say("phone.again"));
  return { paper: true, title, detail, body: [picture, standings(view.evening)], dock };
}

/**
 * @param {Page} page
 * @param {number} seat
 * @param {View | null} before
 */
function hear({ view, memo, set }, seat, before) {
  const [table, earlier] = /** @type {[Table, Table | undefined]} */ ([view.table, before?.table]);
  if (view.step === before?.step) return "";
  const { did, seat: actor } = table.event;
  const discards = cardsOf(table.discards[seat]);
  const pairs = table.takes ? discards.slice(cardsOf((earlier ?? table).discards[seat]).length) : discards;
  if (!table.takes) set({ note: "", fresh: "" });
  if (view.own_pairs && pairs.length && table.discards[seat] !== earlier?.discards[seat]) {
    const unfound = table.takes ? memo.pairs.filter((code) => !memo.found.includes(code)) : [];
    set({ pairs: [...unfound, ...pairs], found: [], chosen: [] });
  }
  const name = shortName(view, actor ?? seat);
  if (!before || !earlier || earlier.takes >= table.takes) {
    if (did === "tempt" && table.raised !== null) return say("phone.news.tempts", { name, number: table.raised + 1 });
    return did === "arrange" ? say("phone.news.arranges", { name }) : "";
  }
  const [now, then] = [cardsOf(view.hand), cardsOf(before.hand)];
  const fresh = now.find((code) => !then.includes(code)) ?? "";
  const changed = fresh || then.find((code) => !now.includes(code));
  if (changed) {
    const how = fresh
      ? fresh === table.odd_card
        ? "you_drew_odd"
        : "you_drew"
      : pairs.length
        ? "you_paired"
        : "taken_from_you";
    const note = say(`phone.${how}`, { card: cardName(changed) });
    set({ note, fresh });
    return note;
  }
  const [taker] = before.waiting_for;
  if (taker === undefined || earlier.giver === null) return "";
  const paired = table.discards[taker] !== earlier.discards[taker];
  const facts = { name: shortName(view, taker), other: shortName(view, earlier.giver) };
  return say(paired ? "phone.news.pairs" : "phone.news.picks", facts);
}
