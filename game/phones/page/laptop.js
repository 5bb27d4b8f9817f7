// Talking to the laptop. Reconnecting is only the next request.

/** @typedef {import("./types.js").View} View */
/** @typedef {"" | "offline" | "expired" | "full"} Trouble */

const POLL_TIMEOUT = 13000; // milliseconds; the laptop answers within 10 s
const FULL_POLL = 9000;
const TIMEOUT = 6000;
const RETRY = 1000;
const BREATH = 100; // after a poll that came too soon
const GIVE_WAY = 2000; // to another tab, whose poll has released this one's

/** @param {number} milliseconds */
const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {string} name
 * @param {string} [value]
 */
export function stored(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name) ?? "";
  } catch {
    return value ?? ""; // a browser that blocks cookies blocks this too, and then a reload loses the seat
  }
}

let key = location.hash.slice(1).toLowerCase() || stored("key");
let token = stored("key") === key ? stored("token") : "";
let after = 0;
let polling = new AbortController();
let givingWay = false;

/** Ask for the view afresh, which also tells the laptop that somebody is still there. */
export let stir = () => {};

/**
 * @param {string} path
 * @param {object} body
 * @param {number} timeout
 */
async function post(path, body, timeout, stop = new AbortController()) {
  const timer = setTimeout(() => stop.abort(), timeout);
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal: stop.signal });
    return { status: response.status, answer: await response.json() };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Safari does not send a POST again when its connection has died, so this does. `seen` keeps it from counting twice.
 * @param {number} seen
 * @param {string} what
 * @param {object} more
 * @returns {Promise<string>} Why it was refused, or nothing.
 */
export async function act(seen, what, more) {
  const send = async () => (await post("act", { token, seen, do: what, ...more }, TIMEOUT)).answer;
  const sendAgain = async () => {
    const answer = await send();
    return answer.refused ? { refused: "stale" } : answer; // most likely the first one arrived
  };
  const answer = await send()
    .catch(sendAgain)
    .catch(() => ({}));
  if (givingWay) stir();
  return answer.ok ? "" : (answer.why ?? answer.refused ?? "not_sent");
}

/** Take over what another tab has stored. Says whether there was anything. */
function adopt() {
  if (!stored("token") || stored("token") === token) return false;
  [key, token, after] = [stored("key"), stored("token"), 0];
  return true;
}

function keep() {
  stored("key", key);
  stored("token", token);
}

/**
 * Follow the game for as long as the page is in sight.
 * @param {{show: (view: View) => void, warn: (trouble: Trouble) => void, freed: () => void}} page
 */
export function follow(page) {
  /**
   * @param {AbortController} stop
   * @returns {Promise<Trouble>}
   */
  async function ask(stop) {
    if (!token) {
      const { status, answer } = await post("join", { key }, TIMEOUT, stop);
      if (status === 403) return adopt() ? "" : "expired";
      if (status !== 200) return "full";
      token = answer.token;
      if (stored("key") !== key || !adopt()) keep();
    }
    const asked = Date.now();
    const { status, answer } = await post("view", { token, after }, after ? POLL_TIMEOUT : TIMEOUT, stop);
    if (status === 200) {
      givingWay = answer.n === after && Date.now() - asked < FULL_POLL;
      after = answer.n;
      if (answer.known) keep();
      page.show(answer);
      if (!answer.known && stored("key") === key) adopt();
      if (givingWay) await wait(GIVE_WAY);
    } else if (status === 401) {
      if (stored("token") === token) stored("token", "");
      if (!adopt()) [token, after] = ["", 0];
      if (!token) page.freed();
    } else {
      await wait(BREATH);
    }
    return status >= 500 ? "offline" : "";
  }

  async function start() {
    polling.abort();
    const run = (polling = new AbortController());
    after = 0; // so that the first answer comes at once
    while (!document.hidden && !run.signal.aborted) {
      const stop = new AbortController();
      run.signal.onabort = () => stop.abort();
      const trouble = await ask(stop).catch(() => /** @type {Trouble} */ ("offline"));
      if (run.signal.aborted) return;
      page.warn(trouble);
      if (trouble === "expired") return;
      if (trouble) {
        after = 0;
        await wait(RETRY);
      }
    }
  }

  stir = start;
  document.addEventListener("visibilitychange", start);
  for (const event of ["online", "offline"]) addEventListener(event, start);
  addEventListener("pageshow", (event) => event.persisted && start());
  addEventListener("storage", (event) => event.key === "token" && event.newValue && start());
  addEventListener("hashchange", () => location.reload()); // a new code was scanned into this tab
  // If the token goes with the page, the laptop can offer the seat back without waiting for the silence.
  addEventListener("pagehide", () => {
    polling.abort();
    if (token) navigator.sendBeacon("view", JSON.stringify({ token, after: 0, leaving: true }));
  });
  start();
}
