// Names that fit a sentence or a small plate, and still tell everyone apart.

import { listed } from "./words.js";

/** @typedef {import("./types.js").View} View */

const IN_A_SENTENCE = 14; // letters
const ON_A_PLATE = 10;
const RELATIVE = /^(bis)?nonn[ao]$|^zi[ao]$|^don(na)?$|^grand|^aunt|^uncle$/i;

/**
 * "Zio Francesco" is "Francesco", "Maria Grazia" beside another Maria is "Grazia", and namesakes are numbered.
 * @param {View} view
 * @param {number} seat
 */
export function shortName(view, seat, longest = IN_A_SENTENCE) {
  const names = view.seats.map(({ name }) => name);
  const short = names.map((name) => abridged(name, names, longest));
  const namesakes = short.flatMap((name, other) => (name === short[seat] ? [other] : []));
  return namesakes.length > 1 ? `${cut(short[seat], longest - 1)} ${namesakes.indexOf(seat) + 1}` : short[seat];
}

/** @type {(view: View, seat: number) => string} */
export const plateName = (view, seat) => shortName(view, seat, ON_A_PLATE);

/**
 * @param {View} view
 * @param {number[]} seats
 */
export function shortNames(view, seats) {
  return listed(seats.map((seat) => plateName(view, seat)));
}

/**
 * @param {string} name
 * @param {string[]} everyone
 * @param {number} longest
 */
function abridged(name, everyone, longest) {
  if ([...name].length <= longest) return name;
  const others = everyone.filter((other) => other !== name).flatMap((other) => other.split(" "));
  const words = name.split(" ").filter((word) => word.length > 2 && !RELATIVE.test(word));
  return cut(words.find((word) => !others.includes(word)) ?? words[0] ?? name, longest);
}

/**
 * @param {string} word
 * @param {number} longest
 */
function cut(word, longest) {
  const letters = [...word];
  return letters.length > longest ? `${letters.slice(0, longest - 2).join("")}.` : word;
}
