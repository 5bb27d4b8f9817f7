// Before and between games: taking a seat, and waiting in it.

import { h } from "./dom.js";
import { stored } from "./laptop.js";
import { continueButton, icon, iconButton, liveIf, mainButton, portrait, prop, quietButton } from "./parts.js";
import { standings } from "./results.js";
import { say } from "./words.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Screen} Screen */

const PORTRAITS = Array.from({ length: 24 }, (_, place) => place + 1);
const LONGEST_NAME = 24;

/**
 * @param {string} name Of the sentence, which has a title too.
 * @param {string} picture
 * @returns {Screen}
 */
export function notice(name, picture = "espresso") {
  const body = h(".middle", {}, prop(picture), h("p", {}, say(`phone.${name}`)));
  return { paper: true, title: say(`phone.${name}_title`), body };
}

/**
 * @param {Page} page
 * @returns {Screen}
 */
export function chooseSeat(page) {
  const { view, sheet, open, act } = page;
  if (!view.seating) return view.known ? resting(page) : notice("closed", "chair");
  const ways = [...view.offers, ...view.aids];
  const listed = ways.filter((way) => /^(sit|replace) /.test(way));
  const needsName = (/** @type {string} */ way) => !way.startsWith("sit ") || view.guests.includes(+way.slice(4));
  // If somebody else was quicker to that nameless seat, any will do.
  const wanted = ways.includes(sheet) ? sheet : ways.find((way) => way.startsWith("sit") && needsName(way));
  if (wanted && (sheet || !listed.length)) return newPerson(page, wanted, listed.length > 0);
  if (!listed.length) return view.known ? resting(page) : notice("no_seat", "chair");

  // A seat that is taken stays in the list, so that no name slides under another's thumb.
  const seats = view.seats.map((seat, number) => {
    const way = listed.find((each) => each.endsWith(` ${number}`));
    const kind = !way ? "taken" : way.startsWith("replace") ? "computer" : seat.phone ? "silent" : "";
    const note = kind ? say(`phone.seat_${kind}`) : way && needsName(way) ? say("phone.seat_guest") : "";
    const onclick = () => way && (needsName(way) ? open(way) : act(way));
    const state = { "data-id": number, "data-key": way, "data-means": seat.name, "data-kind": kind, onclick };
    const words = h("span.words", {}, h("span", {}, `${seat.name} `), note && h("small", {}, note));
    return (way || seat.phone) && h("button.person", { ...state, ...liveIf(way) }, portrait(seat.portrait), words);
  });
  const forPeople = seats.filter((each) => each && each.dataset.kind !== "computer");
  const forComputers = seats.filter((each) => each && each.dataset.kind === "computer");
  return {
    paper: true,
    title: say("phone.who_are_you"),
    detail: say("phone.touch_your_name"),
    body: h(".people", {}, /** @type {HTMLElement[]} */ ([...forPeople, ...forComputers])),
    dock: view.offers.includes("sit") && quietButton("plus", say("phone.add_me"), () => open("sit")),
  };
}

/**
 * @param {Page} page
 * @returns {Screen}
 */
function resting({ view }) {
  const screen = notice("resting");
  return { ...screen, body: view.evening ? [h("p", {}, say("phone.resting")), standings(view.evening)] : screen.body };
}

/**
 * With no portrait chosen, the laptop gives one: their own if it knows them.
 * @param {Page} page
 * @param {string} way
 * @param {boolean} mayGoBack
 * @returns {Screen}
 */
function newPerson({ view, memo, set, open, act }, way, mayGoBack) {
  const picked = Number(memo.chosen[0] ?? 0);
  const field = () => /** @type {HTMLInputElement} */ (document.querySelector("input.name"));
  /** @param {Event | void} event */
  function sit(event) {
    event?.preventDefault();
    field().blur(); // which puts the keyboard away
    act(way, { name: stored("name", field().value), portrait: picked });
  }
  const name = h("input.name", {
    value: view.person?.name ?? stored("name"),
    maxlength: LONGEST_NAME,
    placeholder: say("phone.your_name"),
    "aria-label": say("phone.your_name"),
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "go",
  });
  const used = view.seats.filter((_, seat) => !view.guests.includes(seat)).map((seat) => seat.portrait);
  const faces = PORTRAITS.filter((number) => !used.includes(number)).map((number) => {
    const label = say("phone.portrait", { number });
    const state = { "data-key": number, "aria-label": label, "aria-pressed": `${number === picked}` };
    return h("button.face", { ...state, onclick: () => set({ chosen: [`${number}`] }) }, portrait(number));
  });
  return {
    paper: true,
    title: say("phone.what_is_your_name"),
    body: [
      h("form.identity", { onsubmit: sit }, picked ? portrait(picked) : h(".nobody", {}, icon("person")), name),
      h("p", {}, say("phone.choose_portrait")),
      h(".faces", {}, faces),
    ],
    dock: [mayGoBack && iconButton("back", say("phone.back"), () => open("")), mainButton(say("phone.sit"), sit)],
  };
}

/**
 * @param {Page} page
 * @param {number} seat
 * @returns {Screen}
 */
export function seated(page, seat) {
  const { view, act } = page;
  const { name, portrait: number } = view.seats[seat];
  const next = view.offers.includes("continue") ? "between_games" : view.evening ? "wait_for_next" : "wait_for_start";
  const words = h("p", {}, say(view.seating ? "phone.wait_for_done" : `phone.${next}`));
  const company = view.seats.filter((_, other) => other !== seat).map((each) => portrait(each.portrait));
  const greeting = [h(".middle", {}, h(".hero", {}, portrait(number)), words), h(".company", {}, company)];
  const notMe = view.aids.includes("leave") && quietButton("undo", say("phone.not_me"), () => act("leave"));
  return {
    paper: true,
    title: say("phone.hello", { name }),
    body: view.evening && !view.seating ? [words, standings(view.evening)] : greeting,
    dock: continueButton(page, say("phone.next_game")) || notMe,
  };
}
