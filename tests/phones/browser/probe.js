// What the tests put into the page: a clock that they move, ears on what it says and sends, and an inspector.

const all = (selector) => [...document.querySelectorAll(selector)];
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
/** Lets an act be answered, with no frame painted meanwhile. */
const settle = async () => {
  for (let turn = 0; turn < 30; turn++) await null;
};
const THUMB = 30; // pixels of clear square
let now = performance.now();

window.probe = {
  all,
  errors: [],
  told: [],
  sent: [],
  received: [],
  polls: 0,
  fetch: window.fetch.bind(window),

  async start(language) {
    performance.now = () => now;
    addEventListener("error", (event) => probe.errors.push(event.message));
    addEventListener("unhandledrejection", (event) => probe.errors.push(`${event.reason} ${event.reason?.stack}`));
    addEventListener("securitypolicyviolation", (event) => probe.errors.push(event.violatedDirective));
    const hear = () => all("#message, #voice p").forEach(({ textContent }) => probe.told.includes(textContent) || probe.told.push(textContent));
    for (const each of all("#message, #voice")) new MutationObserver(hear).observe(each, { subtree: true, childList: true, characterData: true });
    window.fetch = async (path, options) => {
      if (path.startsWith("sprites/")) return { blob() {} }; // the deck, for a cache of pictures that are switched off
      if (path === "act") probe.sent.push(JSON.parse(options.body).do);
      probe.polls += path === "view";
      const response = await probe.fetch(path, options);
      if (options && response.clone) probe.received.push(await response.clone().text());
      return response;
    };
    await probe.until(() => document.querySelector("h1"));
    probe.page = await import("/page.js");
    await Promise.all([...document.fonts].map((font) => font.load()));
    // Painting in software would be most of the tests' time, and changes no layout.
    document.documentElement.style.opacity = "0";
    // Cards would glide for a moment after each view.
    document.styleSheets[0].insertRule("* { transition: none !important; animation: none !important; }");
    await probe.speak(language);
  },

  async speak(language) {
    Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
    await (await import("/words.js")).loadWords();
  },

  async until(condition) {
    for (const end = Date.now() + 40000; Date.now() < end; await sleep(25)) {
      const found = condition();
      if (found) return found;
    }
    throw new Error(`still waiting, at: ${document.body.innerText} after ${probe.sent} ${probe.errors}`);
  },

  /** As when the screen locks. */
  hide(hidden) {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  },

  skip(milliseconds) {
    now += milliseconds;
  },

  aim(selector, looking = 0) {
    const element = document.querySelector(selector);
    if (element) now += looking;
    return element && probe.spotOn(element);
  },

  /** The middle of a square that is all this element's. */
  spotOn(element) {
    element.scrollIntoView({ block: "nearest" });
    const box = element.getBoundingClientRect();
    const half = THUMB / 2;
    const spots = [[box.x + half + 6, box.y + half + 6], [box.x + box.width / 2, box.y + box.height / 2]];
    const corners = [[-half, -half], [half, -half], [-half, half], [half, half]];
    const hits = (x, y) => element.contains(document.elementFromPoint(x, y));
    return spots.find(([x, y]) => corners.every(([across, down]) => hits(x + across, y + down)));
  },

  /** From here on the page gets only the views that it is fed, and its acts go nowhere. */
  async unplug() {
    probe.fetch = (path, options) => {
      if (path === "act") return { json: () => ({ ok: true }) };
      return options ? new Promise(() => {}) : nativeFetch(path);
    };
    (await import("/laptop.js")).stir();
  },

  /** A touch with no help from the browser, for when thousands are needed. */
  tap([x, y]) {
    const target = document.elementFromPoint(x, y);
    const facts = { bubbles: true, cancelable: true, clientX: x, clientY: y, detail: 1 };
    for (const type of ["pointerdown", "pointerup"]) target.dispatchEvent(new PointerEvent(type, facts));
    document.elementFromPoint(x, y).dispatchEvent(new MouseEvent("click", facts));
  },

  /** Views, then touches on these keys. */
  async stage({ views, touches, trouble }) {
    probe.page.freed();
    probe.page.warn(trouble);
    for (const view of views) probe.page.show(view);
    for (const selector of touches) {
      const spot = probe.aim(selector, 3000);
      if (!spot) throw new Error(`cannot touch ${selector}`);
      probe.tap(spot);
      await settle();
    }
    const stage = document.querySelector(".stage");
    stage.scrollTop = 0;
    stage.dispatchEvent(new Event("scroll"));
  },

  /**
   * A thumb aims at a button of one view, and lands twice after the next views have come.
   * Gives each act that it sent and had not aimed at, and how many it sent in all.
   */
  async blunder(views, choices) {
    const [strays, random] = [[], () => choices.pop()];
    const pick = (items) => items[Math.floor(random() * items.length)];
    const touch = async (spot) => (probe.tap(spot), await settle());
    let sent = 0;
    probe.page.freed();
    probe.page.warn("");
    for (let at = 0; at + 1 < views.length; at++) {
      probe.page.show(views[at]);
      now += 3000;
      // As far as the last touch of a move, with care.
      for (const card of all('.held:not([data-idle]):not([data-barred]):not([aria-pressed="true"])').slice(0, 3)) {
        if (!all(".main:not([data-idle])").length && !all("[data-offering]").length) await touch(probe.spotOn(card));
        now += 1500;
      }
      const target = pick([...all("button"), ...all(".dock > .main, .dock > .buzzer, .corner, .own > .pile").flatMap((each) => [each, each])]);
      if (!target || target.matches(".tool")) continue;
      const [spot, aimed] = [probe.spotOn(target), aimOf(target, views[at])];
      probe.sent = [];
      const prompt = random() < 0.5; // then only the second tap is late
      if (prompt) await touch(spot);
      probe.page.show(views[at + 1]);
      for (const share of prompt ? [random()] : [0.5 + random() / 4, random() / 4]) {
        now += 999 * share;
        await touch(spot);
      }
      sent += probe.sent.length;
      strays.push(...probe.sent.filter((act, number) => number || !aimed.test(act)).map((act) => `${act}, for ${aimed} at ${at}`));
      probe.page.closeSheet();
    }
    return { strays, sent };
  },

  /** All that is wrong with the screen as it stands. */
  faults(mayScroll) {
    const [stage, faults] = [document.querySelector(".stage"), []];
    const name = (element) => element.getAttribute("aria-label") ?? element.textContent;
    if (stage.scrollWidth > stage.clientWidth + 1) faults.push("wider than the screen");
    if (stage.scrollHeight > stage.clientHeight + 2) {
      if (!mayScroll) faults.push(`${stage.scrollHeight - stage.clientHeight} px out of sight`);
      if (!document.querySelector(".more").offsetWidth) faults.push("scrolls with no sign");
    }
    for (const card of all(".held .card")) if (card.offsetWidth < 40) faults.push(`a card of ${card.offsetWidth} px`);
    const plates = all(".place .who").map((each) => each.textContent);
    if (new Set(plates).size < plates.length) faults.push(`plates alike: ${plates}`);

    const lines = linesOfText();
    for (const { text, box, element, size } of lines) {
      if (size < 8.5) faults.push(`tiny: ${text}`);
      for (let outer = element; outer !== document.body; outer = outer.parentElement) {
        const bounds = outer.matches("button, header, .paper, .place, .card, .foundation, td, th, #page");
        if (!bounds && getComputedStyle(outer).overflowX !== "hidden") continue;
        if (outer.matches(".held, .stage") || (outer.id === "page" && stage.contains(element))) continue;
        const edge = outer.getBoundingClientRect();
        const beyond = Math.max(edge.left - box.left, box.right - edge.right, edge.top - box.top, box.bottom - edge.bottom);
        if (beyond > 1) faults.push(`cut: ${text}`);
      }
    }
    const boxes = (selector) => all(selector).map((element) => ({ element, text: name(element), box: element.getBoundingClientRect() }));
    const blocks = boxes("button:not(.held):not(.corner), div.place, header, .fan");
    for (const group of [lines.filter(({ element }) => !element.closest(".held")), blocks]) {
      group.forEach((one, place) => {
        for (const other of group.slice(place + 1)) {
          const together = stage.contains(one.element) === stage.contains(other.element);
          if (together && overlap(one.box, other.box)) faults.push(`overlap: ${one.text} / ${other.text}`);
        }
      });
    }
    for (const target of all("button:not([data-gone]), input")) {
      if (!probe.spotOn(target)) faults.push(`hard to touch: ${name(target)}`);
    }
    return [...new Set(faults)];
  },
};

const nativeFetch = probe.fetch;

function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return across > 1 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
}

/** Each with the box that its letters fill, which is less than its line's. */
function linesOfText() {
  const [walker, range, lines] = [document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT), new Range(), []];
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    if (element.closest(".unseen")) continue;
    range.selectNode(walker.currentNode);
    const size = parseFloat(getComputedStyle(element).fontSize);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const middle = (top + bottom) / 2;
      const box = { left, right, top: middle - 0.35 * size, bottom: middle + 0.35 * size };
      lines.push({ text: walker.currentNode.nodeValue, element, size, box });
    }
  }
  return lines;
}

/** The acts that a touch on this button could have been meant to send. */
function aimOf(button, view) {
  const [key, chosen] = [button.dataset.key, all('.held[aria-pressed="true"]').map((card) => card.dataset.key)];
  if ("idle" in button.dataset) return /^$/;
  if (button.matches(".main") && !key) return new RegExp(`^(play |pass )?(${chosen.join("|")}| )+$`);
  if (button.matches(".place, .centre")) return new RegExp(`^(drawn|faceup) ${key}$`);
  if (button.matches(".held")) return /^tempt/;
  return new RegExp(`^${{ stock: "draw$", faceup: `drawn ${view.seat}`, replay: "arrange" }[key] ?? `${key}$`}`);
}
