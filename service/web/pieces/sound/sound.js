// Plays sounds once the visitor has tapped the page, unless they are muted. A phone starts muted.

import { button, h, render, retain, svg } from "../../dom.js";
import { translator } from "../../language.js";
import { localStore } from "../../storage.js";
import { rattle } from "./synth.js";

const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const [WAVES, CROSS] = ["M16 9a4 4 0 0 1 0 6m2-9a8 8 0 0 1 0 12", "M16 9l6 6m0-6-6 6"];

const t = translator({ sound: ["Sound", "声音"] });

const holder = retain(h("div", { class: "sound" }));
/** @type {boolean} */
let isWanted = localStore.get("sound") ?? !matchMedia("(pointer: coarse), (max-width: 40em)").matches;
/** It exists while sound is on. @type {AudioContext | undefined} */
let context;
/** @type {number | undefined} */
let lastSeq;

/** A sound that cannot start now is dropped, since it would otherwise play late. @param {(context: AudioContext) => void} sound */
export function play(sound) {
  if (context?.state === "running") sound(context);
}

/** Rings once for each new roll, so every redraw may call it with the latest move. @param {GameEvent} [move] */
export function ringBowl(move) {
  const seq = move?.seq ?? 0;
  if (move?.type === "roll" && seq > (lastSeq ?? seq)) play(rattle);
  lastSeq = seq;
}

/** Returns the page's one mute button. */
export function soundButton() {
  const icon = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: SPEAKER + (context ? WAVES : CROSS) }));
  const state = { "aria-label": t("sound"), title: t("sound"), "aria-pressed": String(Boolean(context)) };
  render(holder, button({ ...state, onclick: toggle }, icon));
  return holder;
}

function toggle() {
  isWanted = !context;
  localStore.set("sound", isWanted);
  context?.close();
  context = undefined;
  soundButton();
}

// Browsers start sound only in a tap, and a phone suspends it again when it sleeps.
addEventListener("click", () => {
  if (!isWanted || !holder.isConnected) return;
  context ??= new AudioContext();
  context.resume();
  soundButton();
});
