// A `.frame` keeps its size whatever it holds. Its content shrinks to fit, down to the frame's `--min-scale`,
// and beyond that it scrolls. Nobody can scroll a projector, so on a wide screen it turns its own pages.

import { $ } from "../../../dom.js";

const SCALE_STEP = 0.06;
const MIN_NAME_SCALE = 0.7;
const SLACK_PX = 4;
const OVERLAPPING_PAGE = 0.7;
const PAGE_MS = 7000;
const IDLE_MS = 20_000;

const wideScreen = matchMedia("(min-width: 62rem)");
const frames = () => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".frame"));
const isTooWide = (/** @type {HTMLElement} */ box) => box.scrollWidth > box.clientWidth + 1;
const overflows = (/** @type {HTMLElement} */ frame) => frame.scrollHeight > frame.clientHeight + 1 || isTooWide(frame);
/** When somebody last touched or scrolled each frame. @type {WeakMap<Element, number>} */
const lastUsed = new WeakMap();
const isIdle = (/** @type {HTMLElement} */ frame) => performance.now() - (lastUsed.get(frame) ?? -Infinity) >= IDLE_MS;

new ResizeObserver(() => requestAnimationFrame(fitFrames)).observe($("display"));
for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) addEventListener(type, noteUse, { passive: true });
setInterval(() => {
  for (const frame of frames()) if (wideScreen.matches && isIdle(frame) && !scrollToCurrent(frame)) turnPage(frame);
}, PAGE_MS);

export function fitFrames() {
  for (const frame of frames()) {
    const { scrollTop } = frame;
    fit(frame);
    frame.scrollTop = scrollTop;
    if (isIdle(frame)) scrollToCurrent(frame);
  }
}

/** @param {Event} event */
function noteUse({ target }) {
  const frame = target instanceof Element && target.closest(".frame");
  if (frame) lastUsed.set(frame, performance.now());
}

/** @param {HTMLElement} frame */
function fit(frame) {
  const minScale = Number(getComputedStyle(frame).getPropertyValue("--min-scale"));
  const names = [...frame.querySelectorAll("bdi")].filter((name) => name.matches("th > *"));
  let scale = 1;
  for (const name of names) name.style.removeProperty("font-size");
  frame.classList.remove("scrolling");
  frame.style.removeProperty("--scale");
  while (scale > minScale && overflows(frame)) {
    scale = Math.max(minScale, scale - SCALE_STEP);
    frame.style.setProperty("--scale", String(scale));
  }
  frame.classList.toggle("scrolling", overflows(frame));
  if (overflows(frame)) frame.tabIndex = 0;
  else frame.removeAttribute("tabindex");
  for (const name of names) shrinkToLongestWord(name);
}

/** A fraction of a pixel is enough to cut a word short, and `scrollWidth` is rounded. @param {HTMLElement} name */
function shrinkToLongestWord(name) {
  const text = document.createRange();
  text.selectNodeContents(name);
  const [room, needed] = [name, text].map((each) => each.getBoundingClientRect().width);
  if (needed > room + 0.05) name.style.fontSize = `${Math.max((room - 1) / needed, MIN_NAME_SCALE)}em`;
}

/** Returns false if the frame has no current item. @param {HTMLElement} frame */
function scrollToCurrent(frame) {
  const current = frame.querySelector("[aria-current]")?.getBoundingClientRect();
  const box = frame.getBoundingClientRect();
  if (current) frame.scrollTop += (current.top + current.bottom - box.top - box.bottom) / 2;
  return Boolean(current);
}

/** The next page starts with the item that this one cuts off, unless that item fills it. @param {HTMLElement} frame */
function turnPage(frame) {
  if (frame.scrollHeight - frame.scrollTop - frame.clientHeight < SLACK_PX) return frame.scrollTo(0, 0);
  const box = frame.getBoundingClientRect();
  const top = box.top + (frame.querySelector("thead")?.offsetHeight ?? 0);
  const items = [...frame.querySelectorAll("tr, li, dl > div")].map((item) => item.getBoundingClientRect());
  const cutOff = items.find((item) => item.bottom > box.bottom + 1);
  const startsLower = cutOff && cutOff.top > top + SLACK_PX;
  frame.scrollBy(0, startsLower ? Math.min(cutOff.top, box.bottom) - top : OVERLAPPING_PAGE * (box.bottom - top));
}
