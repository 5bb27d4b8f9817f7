// The shapes of what the laptop sends. game/phones/seats/view.py and game/table/*/phone.py build them.

/** @typedef {{name: string, portrait: number, phone: boolean, asleep: boolean}} Seat */

/**
 * @typedef {object} View
 * @property {number} n
 * @property {number | null} seat
 * @property {string[]} offers
 * @property {string} hand
 * @property {number} pass
 * @property {string} game
 * @property {number} [step]
 * @property {Seat[]} seats
 * @property {number[]} waiting_for
 * @property {number[]} guests
 * @property {boolean} known
 * @property {boolean} seating
 * @property {boolean} paused
 * @property {boolean} [hurry] The table is waiting for this phone to let a play stand.
 * @property {string} cloth
 * @property {string} back
 * @property {Table | null} table
 */

/** @typedef {{phase: string, winners: number[], french?: boolean}} Table What every game's table has. */

/** @typedef {string | ((view: View) => string)} Sentence A function is asked again as each view arrives. */

/**
 * What a screen is drawn from, and what it may do.
 * @typedef {object} Page
 * @property {View} view
 * @property {View | null} before The step before this one, if the phone saw it.
 * @property {string[]} chosen What the thumb has picked up and not yet sent.
 * @property {boolean} settled False just after the question changed, when a touch was meant for the screen before.
 * @property {(chosen: string[]) => void} choose
 * @property {(what: string, more?: object) => Promise<string>} act Gives the reason for a refusal.
 * @property {(sentence: Sentence) => void} tell
 */

/**
 * @typedef {object} Screen
 * @property {string} title Whose turn it is.
 * @property {string} [detail]
 * @property {boolean} [mine] Whether the table is waiting for this phone, or it has won.
 * @property {import("./dom.js").Child} body
 */

export {};
