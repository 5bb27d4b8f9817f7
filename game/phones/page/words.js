// The game's own catalogues, in the phone's language.

const LANGUAGES = ["it", "en"];
/** @type {Record<string, string>} */
const SUITS = {
  d: "denari",
  c: "coppe",
  s: "spade",
  b: "bastoni",
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};

export let language = "en";

/** @type {any} JSON */
let catalogue = {};

export async function loadWords() {
  language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => LANGUAGES.includes(code)) ?? "en";
  catalogue = await (await fetch(`words/${language}.json`)).json();
  document.documentElement.lang = language;
}

/** @param {string} key */
function lookUp(key) {
  return key.split(".").reduce((section, part) => section?.[part], catalogue);
}

/** @param {string} key */
export function canSay(key) {
  return lookUp(key) !== undefined;
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} facts
 */
export function say(key, facts = {}) {
  const entry = lookUp(key);
  /** @type {string} */
  let sentence = typeof entry === "string" ? entry : entry[facts.count === 1 ? "one" : "other"];
  if (language === "it") {
    // "tocca a Ciro", but "tocca ad Anna"
    sentence = sentence.replace(/\ba (?=\{(names?)\})/g, (_, name) => (/^a/i.test(`${facts[name]}`) ? "ad " : "a "));
  }
  return sentence.replace(/\{(\w+)\}/g, (_, name) => `${facts[name]}`);
}

/** @param {string[]} items */
export function listed(items) {
  const last = items[items.length - 1];
  return items.length > 1 ? say("common.and", { first: items.slice(0, -1).join(", "), last }) : items.join("");
}

/** @param {number} points */
export function signed(points) {
  return `${points}`.replace("-", "−");
}

/** @param {number} points */
export function change(points) {
  return `${points > 0 ? "+" : ""}${signed(points)}`;
}

/** @param {string} sentence */
export function capitalised(sentence) {
  return sentence.slice(0, 1).toUpperCase() + sentence.slice(1);
}

/**
 * A label for a screen reader, of those parts that apply.
 * @param {(string | false | undefined)[]} parts
 */
export function spoken(...parts) {
  return parts.filter(Boolean).join(", ");
}

/** @param {string} code A card, or a suit's letter. */
export function suitOf(code) {
  return SUITS[code.slice(-1)];
}

/** @param {string} code */
export function isFrench(code) {
  return /[CDHS]$/.test(code);
}

/** @param {string} code */
export function cardName(code) {
  const rank = isFrench(code) ? `french.${"23456789TJQKA".indexOf(code[0]) + 2}` : `neapolitan.${parseInt(code)}`;
  return say(`ranks.${rank}`, { suit: say(`suits.${suitOf(code)}`) });
}

/**
 * Why an act was refused. The rules' own clause serves if it needs no facts, since a refusal comes with none.
 * @param {string} reason
 */
export function explain(reason) {
  if (canSay(`phone.refused.${reason}`)) return say(`phone.refused.${reason}`);
  const clause = lookUp(`illegal.${reason}`);
  if (typeof clause !== "string" || clause.includes("{")) return say("phone.refused.other");
  return `${capitalised(clause)}.`;
}
