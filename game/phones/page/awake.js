// Plain HTTP has no wake lock, but no phone dims its screen while a video plays. build/video.py makes ours.

import { h } from "./dom.js";

const video = /** @type {HTMLVideoElement} */ (document.querySelector("video"));

/** The sources are `data:` addresses, since iOS plays a file only from a server that answers ranges. */
export async function loadVideo() {
  /** @type {Record<string, string>} */
  const sources = await (await fetch("awake.json")).json();
  for (const [type, src] of Object.entries(sources)) video.append(h("source", { type, src }));
  video.load();
  // iOS lets the screen lock under a video that is muted or loops.
  video.addEventListener("timeupdate", () => video.currentTime > video.duration / 2 && (video.currentTime = 0));
}

/** Only a touch may start it. One that is refused leaves it to the next. */
export function stayAwake() {
  if (video.paused) video.play().catch(() => {});
}

export function letSleep() {
  video.pause();
}
