// Putting a screen on the page: a header and a body that may scroll, and a dock that never does.

import { all, byId, h, merge } from "./dom.js";
import { claimRoomForFan, layOutFan } from "./fans.js";
import { fitHeader, shrinkToFit, signalScrolling, textScale } from "./fit.js";
import { icon, portrait } from "./parts.js";
import { claimRoomForPlaces, layOutPlaces } from "./places.js";
import { guard } from "./touch.js";

/** @typedef {import("./types.js").Screen} Screen */

const MOST_SPOKEN = 4; // sentences kept for a screen reader to go back to

export const root = byId("page");
root.addEventListener("scroll", () => signalScrolling(root), true);

/** @param {Screen} screen */
function content({ title, detail, portrait: number, mine, paper, corner, body }) {
  const words = h(".words", {}, h("h1", {}, title), detail && h("p", {}, detail));
  if (paper) return h(".paper.whole", {}, words, body);
  const header = h("header", { "data-mine": Boolean(mine) }, number !== undefined && portrait(number), words, corner);
  return [header, h(".body", {}, body)];
}

/**
 * @param {Screen} screen
 * @param {{name: string, game: string, still: boolean, french: boolean}} state A new `name` starts at the top.
 */
export function present(screen, { name, game, still, french }) {
  const stage = h(".stage", { "data-id": name, "data-still": still, tabindex: 0 }, content(screen));
  const dock = h(".dock", { "data-game": game }, screen.dock);
  merge(root, h("div", {}, h(".window", {}, stage, h(".more", {}, icon("right"))), dock.childElementCount > 0 && dock));

  const aspect = french ? 1.4 : 1.65;
  root.style.setProperty("--aspect", `${aspect}`);
  root.toggleAttribute("data-large-text", textScale() >= 1.2);
  fitHeader(root);
  const [fans, places] = [all(root, ".fan"), all(root, ".places")];
  for (const each of fans) claimRoomForFan(each, aspect);
  for (const each of places) claimRoomForPlaces(each);
  for (const each of fans) layOutFan(each, aspect);
  for (const each of places) layOutPlaces(each, aspect);
  shrinkToFit(all(root, ".fit"));
  signalScrolling(root);
  guard(root);
}

/** @param {import("./types.js").Message | null} message It lies over the header, and takes no touch. */
export function showMessage(message) {
  const words = message && h(".words", {}, message.title && h("b", {}, `${message.title} `), message.text);
  const face = message?.portrait !== undefined && portrait(message.portrait);
  merge(byId("message"), h("div", {}, message && h(".message", { "data-tone": message.tone }, face, words)));
}

/** @param {string} sentence For a screen reader. */
export function announce(sentence) {
  if (!sentence.trim()) return;
  const voice = byId("voice");
  voice.append(h("p", {}, sentence.trim()));
  if (voice.childElementCount > MOST_SPOKEN) voice.firstElementChild?.remove();
}
