// Peppa: the trick, the hand and the scores. A touch only chooses a card; the button plays it.

import { cardsOf, face } from "./cards.js";
import { h } from "./dom.js";
import { fan, held } from "./fans.js";
import { shortName, shortNames } from "./names.js";
import { continueButton, cornerButton, iconButton, isMyTurn, mainButton, turn } from "./parts.js";
import { SHEETS, askForHint, scoresNow, trick } from "./peppa_sheets.js";
import { standings, whoWon } from "./results.js";
import { canSay, cardName, change, listed, say, spoken, suitOf } from "./words.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {{played: string[], taker: number | null}} Trick By seat. */
/**
 * @typedef {import("./types.js").Table & Trick & {
 *   peppa: string | null, led: string | null, scores: number[], points: number[], high_wins: boolean,
 *   passes_to: number, passing: string, received: string, barred: Record<string, string>, last_trick: Trick | null,
 *   cappotto: number | null, deals: number[][], claim: {ground: string, points: number | null} | null,
 *   hint: {cards: string, words: Record<string, string>} | null }} Table
 */

/** @type {import("./types.js").Game} */
export const peppa = { screen, hear };

/**
 * @param {Page} page
 * @param {number} seat
 * @returns {Screen}
 */
function screen(page, seat) {
  const { view, sheet, open } = page;
  const table = /** @type {Table} */ (view.table);
  const opened = SHEETS[sheet]?.(page, table, seat);
  if (opened) return opened;
  const tools = iconButton("sheet", say("phone.more"), () => open("more"));
  if (view.result || !["pass", "play"].includes(table.phase)) {
    if (table.taker === null && !view.result) return { ...turn(view, seat), body: null };
    const onward = continueButton(page, say(view.result ? "phone.again" : "phone.next_deal"));
    return { ...dealOver(view, table, seat), dock: [onward || mainButton(say("phone.a_moment"), false), tools] };
  }
  const { button, cards, ...top } = (table.phase === "pass" ? passing : playing)(page, table, seat);
  const mayAsk = table.hint || view.aids.includes("hint");
  return {
    ...top,
    corner: view.aids.includes("claim") && cornerButton("claim", say("phone.claim"), () => open("claim")),
    body: h(".peppa", {}, trick(view, table, table, seat), cards),
    dock: [iconButton("hint", say("phone.hint"), Boolean(mayAsk) && (() => askForHint(page, table))), button, tools],
  };
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {number} seat
 */
function passing({ view, memo: { chosen }, set, act, tell }, table, seat) {
  const name = shortName(view, table.passes_to);
  if (table.passing || !view.pass) {
    const waiting = view.waiting_for.filter((other) => other !== seat);
    const detail = say("phone.still_choosing", { count: waiting.length, names: shortNames(view, waiting) });
    return {
      ...turn(view, seat),
      ...(table.passing && { title: say("phone.passed"), detail }),
      cards: hand(view, table, table.passing ? cardsOf(table.passing) : chosen, () => {}),
      button: mainButton(say("phone.wait_for_others"), false),
    };
  }
  /** @param {string} code */
  function touch(code) {
    if (chosen.includes(code)) set({ chosen: chosen.filter((each) => each !== code) });
    else if (chosen.length < view.pass) set({ chosen: [...chosen, code] });
    else tell(say("phone.enough_chosen"));
  }
  const missing = view.pass - chosen.length;
  const label = missing
    ? say(chosen.length ? "phone.choose_more" : "phone.choose_cards", { count: missing })
    : say("phone.pass_to", { name });
  return {
    ...turn(view, seat),
    detail: say("peppa.choose_pass", { count: view.pass, name }),
    cards: hand(view, table, chosen, touch),
    button: mainButton(label, !missing && (() => act(`pass ${chosen.join(" ")}`))),
  };
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {number} seat
 */
function playing({ view, memo, set, act, tell }, table, seat) {
  const [card] = memo.chosen.filter((code) => !(code in table.barred) && cardsOf(view.hand).includes(code));
  /** @param {string} code */
  function touch(code) {
    if (code in table.barred) tell(whyBarred(table, code));
    else set({ chosen: code === card ? [] : [code], early: "" });
  }
  function button() {
    if (!card || view.paused) return mainButton(say(isMyTurn(view) ? "phone.touch_a_card" : "phone.wait"), false);
    if (memo.early) return mainButton(say("phone.early_set", { card: cardName(card) }), false);
    // One job, in turn or out of it: this card is to be played.
    const [job, facts] = [{ "data-means": card }, { card: cardName(card) }];
    if (!isMyTurn(view)) return mainButton(say("phone.play_early", facts), () => set({ early: card }), job);
    return mainButton(
      say("phone.play", facts),
      view.offers.includes(`play ${card}`) && (() => act(`play ${card}`)),
      job,
    );
  }
  const suit = table.led && table.taker === null && say(`suits.${suitOf(table.led)}`);
  const news = suit ? say("phone.suit_led", { suit }) : taken(view, table);
  const detail = news || (table.received ? say("phone.received") : "");
  return { detail, ...turn(view, seat), cards: hand(view, table, card ? [card] : [], touch), button: button() };
}

/**
 * @param {View} view
 * @param {Table} table
 * @param {number} seat
 */
function dealOver(view, table, seat) {
  const maker = table.cappotto;
  const cappotto =
    maker !== null && say(maker === seat ? "phone.cappotto_you" : "phone.cappotto", { name: shortName(view, maker) });
  const lastTrick =
    table.taker !== null &&
    h(".last", {}, h("h2", {}, say("phone.last_trick")), trick(view, table, table, seat, false));
  const scores = h(
    ".paper",
    {},
    cappotto && h("p.notable", {}, cappotto),
    scoresNow(view, table),
    standings(view.evening),
  );
  const body = h(".deal-over", {}, lastTrick, scores);
  if (view.result) return { ...whoWon(view, seat), body };
  const detail = `${taken(view, table)} ${say("phone.your_deal", { points: change(table.points[seat]) })}`;
  const title = say(cappotto ? "phone.cappotto_title" : "phone.deal_over");
  return { title, detail, portrait: view.seats[maker ?? seat].portrait, body };
}

/**
 * @param {Table} table
 * @param {string} code
 */
function whyBarred(table, code) {
  const why = `phone.barred.${table.barred[code]}`;
  return say(canSay(why) ? why : "phone.refused.other", { suit: table.led ? say(`suits.${suitOf(table.led)}`) : "" });
}

/**
 * @param {View} view
 * @param {Table} table
 */
function taken(view, { taker }) {
  if (taker === null) return "";
  return taker === view.seat ? say("phone.you_took") : say("phone.took", { name: shortName(view, taker) });
}

/**
 * @param {View} view
 * @param {Table} table
 * @param {string[]} chosen
 * @param {(code: string) => void} touch
 */
function hand(view, table, chosen, touch) {
  const cards = cardsOf(view.hand).map((code) => {
    const [barred, received] = [code in table.barred, cardsOf(table.received).includes(code)];
    const advised = cardsOf(table.hint?.cards ?? "").includes(code);
    const marks = Object.entries({ barred, received, advised, peppa: code === table.peppa }).filter(([, has]) => has);
    const state = {
      "data-key": code,
      "data-row": suitOf(code),
      "data-barred": barred,
      "aria-pressed": `${chosen.includes(code)}`,
      "aria-label": spoken(cardName(code), ...marks.map(([mark]) => say(`phone.mark.${mark}`))),
      onclick: () => touch(code),
    };
    return held(
      state,
      face(code, table.peppa),
      chosen.includes(code) ? "check" : advised ? "hint" : received && "star",
    );
  });
  return fan("hand", say("phone.your_cards"), cards);
}

/**
 * @param {Page} page
 * @param {number} seat
 * @param {View | null} before
 */
function hear(page, seat, before) {
  const { view, memo, set, act, tell } = page;
  const [table, earlier] = /** @type {(Table | undefined)[]} */ ([view.table, before?.table]);
  if (!table) return "";
  if (table.hint && !earlier?.hint && before) set({ chosen: cardsOf(table.hint.cards) });
  if (memo.early && view.offers.includes(`play ${memo.early}`)) act(`play ${memo.early}`);
  else if (memo.early in table.barred) tell(whyBarred(table, memo.early));
  if (memo.early && isMyTurn(view) && view.offers.length) set({ early: "" });

  const { did, seat: actor } = table.event;
  if (view.step === before?.step) return "";
  if (did === "claim") tell(say("phone.news.claim", { name: shortName(view, actor ?? seat) }));
  if (table.received && !earlier?.received) {
    return say("phone.news.received", { cards: listed(cardsOf(table.received).map(cardName)) });
  }
  if (did !== "play" || actor === null || !table.played[actor]) return "";
  const play = say("phone.news.plays", { name: shortName(view, actor), card: cardName(table.played[actor]) });
  return table.phase === "play" ? `${play} ${taken(view, table)}` : play;
}
