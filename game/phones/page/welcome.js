// Before and between games: taking a seat, and waiting in it.

import { h } from "./dom.js";
import { stored } from "./laptop.js";
import { continueButton, icon, mainButton, panel, portrait, prop } from "./parts.js";
import { say } from "./words.js";

/** @typedef {import("./types.js").Page} Page */
/** @typedef {import("./types.js").Screen} Screen */

const PORTRAITS = Array.from({ length: 24 }, (_, place) => place + 1);
const LONGEST_NAME = 24;

/**
 * @param {string} title
 * @param {string} words
 * @param {string} picture
 * @returns {Screen}
 */
export function notice(title, words, picture = "espresso") {
  return { title: "", body: panel(title, h(".middle", {}, prop(picture), h("p", {}, words))) };
}

/**
 * @param {Page} page
 * @returns {Screen}
 */
export function chooseSeat(page) {
  const { view, chosen, choose, act } = page;
  const free = view.offers.filter((offer) => offer.startsWith("sit "));
  const mayAdd = view.offers.includes("sit");
  const guest = (/** @type {string} */ offer) => view.guests.includes(parseInt(offer.slice(4)));
  if (!view.seating && view.known) return notice(say("phone.resting_title"), say("phone.resting"));
  if (!view.seating) return notice(say("phone.closed_title"), say("phone.closed"));
  // Whoever chooses a guest's seat or a new one goes on to give a name. If another guest was quicker, any will do.
  const wanted = view.offers.includes(chosen[0]) ? chosen[0] : (free.find(guest) ?? (mayAdd && "sit"));
  if (wanted && (chosen.length || !free.length)) return newPerson(page, wanted, free.length > 0);
  if (!free.length) return notice(say("phone.no_seat_title"), say("phone.no_seat"));
  const seats = free.map((offer) => {
    const seat = view.seats[parseInt(offer.slice(4))];
    const onclick = () => (guest(offer) ? choose([offer]) : act(offer));
    return h("button.person", { "data-key": offer, onclick }, portrait(seat.portrait), h("span", {}, seat.name));
  });
  const advice = h("p", {}, say(free.some(guest) ? "phone.touch_name_or_guest" : "phone.touch_your_name"));
  const list = panel(say("phone.who_are_you"), advice, h(".people.scrolling", {}, seats));
  const add = h("button.main.quiet", { onclick: () => choose(["sit"]) }, icon("plus"), say("phone.add_me"));
  return { title: "", body: [list, mayAdd && add] };
}

/**
 * @param {Page} page
 * @param {string} offer
 * @param {boolean} mayGoBack
 * @returns {Screen}
 */
function newPerson({ chosen, choose, act }, offer, mayGoBack) {
  const picked = Number(chosen[1] ?? (stored("portrait") || 1));
  const typed = () => /** @type {HTMLInputElement} */ (document.querySelector("input.name"));
  const sit = () =>
    act(offer, { name: stored("name", typed().value), portrait: Number(stored("portrait", `${picked}`)) });
  const name = h("input.name", {
    value: stored("name"),
    maxlength: LONGEST_NAME,
    placeholder: say("phone.your_name"),
    "aria-label": say("phone.your_name"),
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "done",
    onchange: () => typed().blur(), // which puts the keyboard away
  });
  const faces = PORTRAITS.map((number) => {
    const label = say("phone.portrait", { number });
    const state = { "data-key": number, "aria-label": label, "aria-pressed": number === picked };
    return h("button.face", { ...state, onclick: () => choose([offer, `${number}`]) }, portrait(number));
  });
  const form = panel(
    say("phone.what_is_your_name"),
    h(".identity", {}, portrait(picked), name),
    h("p", {}, say("phone.choose_portrait")),
    h(".faces.scrolling", {}, faces),
  );
  const goBack = h("button.go-back", { "aria-label": say("phone.back"), onclick: () => choose([]) }, icon("back"));
  return { title: "", body: [form, h(".foot", {}, mayGoBack && goBack, mainButton(say("phone.sit"), sit))] };
}

/**
 * @param {Page} page
 * @param {number} seat
 * @returns {Screen}
 */
export function seated(page, seat) {
  const { view } = page;
  const { name, portrait: number } = view.seats[seat];
  const words = view.seating
    ? "phone.wait_for_done"
    : view.offers.length
      ? "phone.between_games"
      : "phone.wait_for_start";
  const company = view.seats.filter((_, other) => other !== seat).map((each) => portrait(each.portrait));
  const greeting = panel(
    say("phone.hello", { name }),
    h(".middle", {}, h(".hero", {}, portrait(number)), h("p", {}, say(words))),
    h(".company", {}, company),
  );
  return { title: "", body: [greeting, continueButton(page, say("phone.next_game"))] };
}
