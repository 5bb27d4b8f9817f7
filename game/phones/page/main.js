// The page holds no rules. It draws the latest view, and sends what the view offers.

import { fetchDeck } from "./cards.js";
import { h, merge } from "./dom.js";
import { layOut } from "./fans.js";
import * as laptop from "./laptop.js";
import { isMyTurn, portrait } from "./parts.js";
import { peppa } from "./peppa.js";
import { tivitti } from "./tivitti.js";
import { uomoNero } from "./uomo_nero.js";
import { chooseSeat, notice, seated } from "./welcome.js";
import { explain, loadWords, say } from "./words.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Screen} Screen */
/** @typedef {import("./types.js").View} View */

/** @type {Record<string, (page: Page, seat: number) => Screen>} */
const GAMES = { tivitti, peppa, uomo_nero: uomoNero };
const SETTLING = 450; // milliseconds
const TELLING = 3200;

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @type {View | null} */
let view = null;
/** @type {View | null} */
let before = null;
/** @type {laptop.Trouble} */
let trouble = "";
/** @type {string[]} */
let chosen = [];
/** @type {import("./types.js").Sentence} */
let message = "";
let settled = true;
let freed = false;
const timers = { settling: 0, telling: 0 };

/** @param {import("./types.js").Sentence} sentence */
function tell(sentence) {
  message = sentence;
  clearTimeout(timers.telling);
  if (sentence) timers.telling = setTimeout(() => tell(""), TELLING);
  draw();
}

/** @param {string[]} cards */
function choose(cards) {
  chosen = cards;
  tell("");
}

/**
 * @param {number} seen
 * @param {string} what
 * @param {object} more
 */
async function act(seen, what, more = {}) {
  const refused = await laptop.act(seen, what, more);
  if (!refused) choose([]);
  // A stale act was most likely a second touch, and the first one counted.
  else if (refused !== "stale") tell(explain(refused));
  return refused;
}

/** @param {View} next */
function show(next) {
  const stage = (/** @type {View | null} */ each) => `${each?.seat} ${each?.game} ${each?.table?.phase}`;
  const newStage = stage(view) !== stage(next);
  const turnChanged = view !== null && isMyTurn(view) !== isMyTurn(next);
  if (newStage || (turnChanged && !isMyTurn(next))) chosen = [];
  if (newStage || turnChanged) {
    settled = false;
    clearTimeout(timers.settling);
    timers.settling = setTimeout(() => ((settled = true), draw()), SETTLING);
  }
  if (turnChanged && isMyTurn(next) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  if (newStage || view?.step !== next.step) before = !newStage && view?.step === (next.step ?? 0) - 1 ? view : null;
  view = next;
  if (freed) tell(say("phone.freed"));
  freed = false;
  draw();
  if (next.table) fetchDeck(next.table.french);
}

/** @returns {Screen} */
function screen() {
  if (trouble === "expired") return notice(say("phone.expired_title"), say("phone.expired"), "daydream");
  if (!view) return notice(say(`phone.${trouble || "joining"}_title`), say(`phone.${trouble || "joining"}`));
  const seen = view.n;
  /** @type {Page} */
  const page = { view, before, chosen, settled, choose, tell, act: (what, more) => act(seen, what, more) };
  if (view.seat === null) return chooseSeat(page);
  if (!view.table) return seated(page, view.seat);
  const game = GAMES[view.game](page, view.seat);
  return view.paused ? { title: say("phone.paused_title"), detail: say("phone.paused"), body: game.body } : game;
}

/** @param {Screen} shown */
function header({ title, detail, mine }) {
  const lost = trouble === "offline" && view;
  if (!title && !lost) return h("img.logo", { src: "sprites/logo.svg", alt: "Tivitti" });
  const speaker =
    view && view.seat !== null && view.seats[mine || view.paused ? view.seat : (view.waiting_for[0] ?? view.seat)];
  return h(
    "header",
    { role: "status", "data-mine": Boolean(mine), "data-lost": Boolean(lost) },
    speaker && !lost && portrait(speaker.portrait),
    h(
      ".words",
      {},
      h("h1", {}, lost ? say("phone.offline_title") : title),
      h("p", {}, lost ? say("phone.reconnecting") : detail),
    ),
  );
}

function draw() {
  const shown = screen();
  const game = view?.table && trouble !== "expired" ? view.game : "";
  const still = Boolean(game && view?.paused) || (trouble === "offline" && view !== null);
  const body = h("main", { "data-game": game, "data-still": still }, shown.body);
  const told = typeof message === "string" ? message : view && message(view);
  merge(root, h("div", {}, header(shown), body, told && h(".message", { role: "alert" }, told)));
  const aspect = view?.table?.french ? 1.4 : 1.65;
  root.style.setProperty("--aspect", `${aspect}`);
  if (view) document.body.style.setProperty("--cloth", `url("sprites/cloths/${view.cloth}.png")`);
  layOut(root, aspect);
}

async function start() {
  try {
    await loadWords();
  } catch {
    return setTimeout(start, 1000);
  }
  draw();
  addEventListener("resize", draw);
  document.fonts.ready.then(draw);
  laptop.follow({
    show,
    warn(latest) {
      if (latest === trouble) return;
      trouble = latest;
      draw();
    },
    freed() {
      freed = view !== null && view.seat !== null;
      view = null;
      draw();
    },
  });
}

start();
