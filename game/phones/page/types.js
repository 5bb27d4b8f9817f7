// The shapes of what the laptop sends. game/phones/seats/view.py and each game's table/*/phone.py build them.

/** @typedef {{name: string, portrait: number}} Person */
/** @typedef {Person & {phone: boolean, asleep: boolean}} Seat */

/**
 * @typedef {object} View
 * @property {number} n
 * @property {number | null} seat
 * @property {string[]} offers
 * @property {string[]} aids What else may be asked for, such as a hint.
 * @property {string} hand
 * @property {number} pass
 * @property {string} game
 * @property {number} [step]
 * @property {Seat[]} seats
 * @property {number[]} waiting_for
 * @property {number[]} guests
 * @property {boolean} known Whether this phone has sat down before.
 * @property {Person | null} person Whom it sat down as.
 * @property {boolean} seating
 * @property {boolean} paused
 * @property {boolean} [hurry] The table is waiting for this phone to let a play stand.
 * @property {boolean} assisted The game already counts as played with help.
 * @property {boolean} own_pairs
 * @property {string} cloth
 * @property {string} back
 * @property {Table | null} table
 * @property {Result | null} result
 * @property {Evening | null} evening
 */

/**
 * What every game's table has.
 * @typedef {object} Table
 * @property {string} phase
 * @property {number[]} winners
 * @property {boolean} [french]
 * @property {{did: string, seat: number | null}} event What led to this step.
 */

/** @typedef {{places: number[], chips: number[], stopped: boolean}} Result By seat. `chips` are won or lost. */

/**
 * @typedef {object} Evening
 * @property {(Person & {place: number | null, points: number, own: boolean})[]} standings
 * @property {{name: string, names: string[], count: number}[]} awards
 * @property {boolean} over
 */

/**
 * What the page keeps between views, until the seat, the game or its phase changes.
 * @typedef {object} Memo
 * @property {string[]} chosen What the thumb has picked up and not yet sent.
 * @property {string} early A card to play as soon as the turn comes.
 * @property {string} note The latest news of this phone's own cards.
 * @property {string} fresh The card that has just come.
 * @property {string[]} pairs Those that a child has been given to find.
 * @property {string[]} found
 */

/** @typedef {{title?: string, text: string, tone?: "good" | "bad", portrait?: number}} Message */
/** @typedef {string | Message | ((view: View) => string)} Sentence A function is asked again as each view arrives. */

/**
 * What a screen is drawn from, and what it may do.
 * @typedef {object} Page
 * @property {View} view
 * @property {Memo} memo
 * @property {string} sheet The name of what is open in place of the usual screen.
 * @property {(changes: Partial<Memo>) => void} set
 * @property {(sheet: string) => void} open An empty name goes back.
 * @property {(what: string, more?: object) => Promise<string>} act Gives the reason for a refusal.
 * @property {(sentence: Sentence) => void} tell
 */

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {string} [detail]
 * @property {number} [portrait] Beside the title.
 * @property {boolean} [mine] Whether the table is waiting for this phone, or it has won.
 * @property {boolean} [paper] The title goes on a sheet of paper, with the body.
 * @property {import("./dom.js").Leaf} [corner] A button beside the title.
 * @property {import("./dom.js").Child} body
 * @property {import("./dom.js").Child} [dock] The buttons that never scroll away.
 */

/**
 * @typedef {object} Game
 * @property {(page: Page, seat: number) => Screen} screen
 * @property {(page: Page, seat: number, before: View | null) => string} hear Takes in a view. Gives what to announce.
 */

export {};
