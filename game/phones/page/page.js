// The page holds no rules. It draws the latest view, and sends what the view offers.

import { letSleep } from "./awake.js";
import { fetchDeck } from "./cards.js";
import { announce, present, showMessage } from "./frame.js";
import * as laptop from "./laptop.js";
import { isMyTurn } from "./parts.js";
import { peppa } from "./peppa.js";
import { podium } from "./results.js";
import { tivitti } from "./tivitti.js";
import { uomoNero } from "./uomo_nero.js";
import { chooseSeat, notice, seated } from "./welcome.js";
import { explain, say } from "./words.js";

/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {import("./types.js").Sentence} Sentence */
/** @typedef {import("./types.js").View} View */

/** @type {Record<string, import("./types.js").Game>} */
const GAMES = { tivitti, peppa, uomo_nero: uomoNero };
const READING = { least: 1500, aLetter: 40 }; // milliseconds for which a message shows

/** @returns {import("./types.js").Memo} */
const blankMemo = () => ({ chosen: [], early: "", note: "", fresh: "", pairs: [], found: [] });

/** @type {View | null} */
let view = null;
/** @type {laptop.Trouble} */
let trouble = "";
/** @type {Sentence} */
let message = "";
let memo = blankMemo();
let sheet = "";
let sending = "";
let heading = "";
let wasFreed = false;
let hearing = false;
let messageTimer = 0;

/** @param {View | null} each */
const stageOf = (each) => `${each?.seat} ${each?.game} ${each?.table?.phase}`;

/** @returns {import("./types.js").Message | null} */
function currentMessage() {
  const told = typeof message === "function" ? view && message(view) : message;
  return typeof told === "string" ? (told ? { text: told } : null) : told;
}

/** @param {Sentence} sentence */
function tell(sentence) {
  // A function that has nothing to say leaves the last message alone.
  if (typeof sentence === "function" && !(view && sentence(view))) return;
  message = sentence;
  const told = currentMessage();
  clearTimeout(messageTimer);
  if (told) messageTimer = setTimeout(tell, READING.least + READING.aLetter * `${told.title}${told.text}`.length, "");
  showMessage(told);
}

/** @param {Partial<import("./types.js").Memo>} changes */
function set(changes) {
  memo = { ...memo, ...changes };
  if (hearing) return;
  tell("");
  draw();
}

/** @param {string} name */
function open(name) {
  sheet = name;
  draw();
}

/**
 * @param {number} seen
 * @param {string} what
 * @param {object} more
 */
async function act(seen, what, more = {}) {
  if (what === sending) return ""; // a second touch, before the first was answered
  sending = what;
  const chosen = memo.chosen;
  const refused = await laptop.act(seen, what, more);
  if (what === sending) sending = "";
  if (!refused && !["hint", "call"].includes(what) && memo.chosen === chosen) memo = { ...memo, chosen: [] };
  // An act that got no answer may have arrived all the same, and then a new view follows.
  if (refused === "not_sent") tell((now) => (now.n === seen ? explain(refused) : ""));
  // A stale act was most likely a second touch, and the first one counted.
  else if (!["", "stale", "already_seated"].includes(refused)) tell(explain(refused));
  draw();
  return refused;
}

/**
 * @param {View} shown
 * @returns {import("./types.js").Page}
 */
function pageOf(shown) {
  return { view: shown, memo, sheet, set, open, tell, act: (what, more) => act(shown.n, what, more) };
}

/** @param {View} next */
export function show(next) {
  const before = view;
  const sameTable = before?.table && before.seat === next.seat && before.game === next.game;
  const sameGame = sameTable && (before.step ?? 0) <= (next.step ?? 0) && !(before.result && !next.result);
  const wasMyTurn = Boolean(sameGame && isMyTurn(before));
  if (stageOf(before) !== stageOf(next) || (next.table && !sameGame)) [memo, sheet] = [blankMemo(), ""];
  else if (wasMyTurn && !isMyTurn(next)) [memo, sheet] = [{ ...memo, chosen: [], early: "" }, ""];
  else if (sheet && isMyTurn(next) && !wasMyTurn) tell(say("common.your_turn"));
  if (isMyTurn(next) && !wasMyTurn && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(60);
  view = next;
  if (wasFreed) tell(say("phone.freed"));
  wasFreed = false;
  if (next.table && next.seat !== null) {
    hearing = true;
    announce(GAMES[next.game].hear(pageOf(next), next.seat, sameGame ? before : null));
    hearing = false;
    fetchDeck(next.table.french);
  }
  document.title = next.person ? `${next.person.name} · Tivitti` : "Tivitti";
  document.body.style.setProperty("--cloth", `url("sprites/cloths/${next.cloth}.png")`);
  showMessage(currentMessage());
  draw();
}

/** @param {laptop.Trouble} latest */
export function warn(latest) {
  if (latest === trouble) return;
  trouble = latest;
  if (trouble === "expired") letSleep();
  draw();
}

export function freed() {
  wasFreed = Boolean(view?.known);
  view = null;
  draw();
}

export function closeSheet() {
  open("");
}

export function isPaused() {
  return Boolean(view?.paused);
}

/** @returns {Screen} */
function screen() {
  if (trouble === "expired") return notice("expired", "daydream");
  if (!view || (trouble && !view.table)) return notice(trouble || "joining");
  const page = pageOf(view);
  if (view.evening?.over) return podium(view.evening);
  if (view.seat === null) return chooseSeat(page);
  if (!view.table || view.seating) return seated(page, view.seat);
  const game = GAMES[view.game].screen(page, view.seat);
  const halt = trouble ? ["offline_title", "reconnecting"] : view.paused && ["paused_title", "paused"];
  if (!halt) return game;
  return { ...game, title: say(`phone.${halt[0]}`), detail: say(`phone.${halt[1]}`), mine: false, corner: null };
}

export function draw() {
  const shown = screen();
  const playing = Boolean(view?.table && !view.seating && trouble !== "expired");
  present(shown, {
    name: `${playing ? view?.game : ""} ${Boolean(view?.result)} ${sheet} ${shown.paper}`,
    game: playing ? (view?.game ?? "") : "",
    still: playing && Boolean(trouble || view?.paused),
    french: Boolean(view?.table?.french),
  });
  if (shown.title !== heading) {
    const inFull = shown.mine || shown.paper || !view?.waiting_for.length;
    announce(`${shown.title.replace(/([^.!?…])$/, "$1.")} ${(inFull && shown.detail) || ""}`);
  }
  heading = shown.title;
}
