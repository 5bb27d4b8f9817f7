// Talking to the laptop. Reconnecting is only the next request.

/** @typedef {import("./types.js").View} View */
/** @typedef {"" | "offline" | "expired" | "full"} Trouble */

const POLL_TIMEOUT = 13000; // the laptop answers within 10 s
const TIMEOUT = 6000;
const RETRY = 1000;
const BREATH = 100; // after a poll that came too soon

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

const key = location.hash.slice(1).toLowerCase() || stored("key");
let token = stored("key") === key ? stored("token") : "";
let after = 0;
let polling = new AbortController();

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
 * @param {number} seen
 * @param {string} what
 * @param {object} more
 * @returns {Promise<string>} Why it was refused, or nothing.
 */
export async function act(seen, what, more) {
  try {
    const { answer } = await post("act", { token, seen, do: what, ...more }, TIMEOUT);
    return answer.ok ? "" : (answer.why ?? answer.refused ?? "not_sent");
  } catch {
    return "not_sent";
  }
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
      if (status !== 200) return status === 403 ? "expired" : "full";
      stored("key", key);
      token = stored("token", answer.token);
    }
    const { status, answer } = await post("view", { token, after }, after ? POLL_TIMEOUT : TIMEOUT, stop);
    if (status === 200) {
      after = answer.n;
      page.show(answer);
    } else if (status === 401) {
      token = stored("token", "");
      after = 0;
      page.freed();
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

  document.addEventListener("visibilitychange", start);
  for (const event of ["pageshow", "online", "offline"]) addEventListener(event, start);
  addEventListener("hashchange", () => location.reload()); // a new code was scanned into this tab
  start();
}
