// A party's logo, on a plate against which it shows, whether the page is dark or is white paper.

/** @typedef {{ src: string, plate: "none" | "white" | "dark" }} Logo */

import { serviceRoot, unreachable } from "../../api.js";
import { h } from "../../dom.js";
import { translator } from "../../language.js";
import { Query } from "../../query.js";
import { partyPath } from "./links.js";

const SAMPLE_PIXELS = 128;

const t = translator({ logo: ["Logo", "标志"] });

/** @param {Logo | undefined} logo */
export const logoImage = (logo) =>
  logo && h("img", { class: "logo", src: logo.src, "data-plate": logo.plate, alt: t("logo") });

/** @param {Party} party @returns {Promise<Logo | undefined>} */
export async function loadLogo({ logo }) {
  if (!logo) return undefined;
  const image = h("img", { src: new URL(`${partyPath}/logo?v=${logo}`, serviceRoot) });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })).catch(unreachable);
  return { src: image.src, plate: choosePlate(image) };
}

/** Returns a function that gives a party's logo, and calls `redraw` when a new one has loaded. @param {() => void} redraw */
export function logoLoader(redraw) {
  /** @type {Query<Logo | undefined>} */
  const query = new Query(redraw);
  /** @type {Party["logo"]} */
  let version = null;
  return (/** @type {Party} */ party) => {
    if (party.logo !== version) query.run(() => loadLogo(party));
    version = party.logo;
    return query.reply;
  };
}

/** Only the pixels that border on transparent ones have to stand out from the plate. @param {HTMLImageElement} image */
function choosePlate(image) {
  const canvas = h("canvas", { width: SAMPLE_PIXELS, height: SAMPLE_PIXELS });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(image, 0, 0, SAMPLE_PIXELS, SAMPLE_PIXELS);
  const { data } = context.getImageData(0, 0, SAMPLE_PIXELS, SAMPLE_PIXELS);
  const isClear = (/** @type {number} */ pixel) => data[4 * pixel + 3] < 64;
  const brightness = [];
  for (let pixel = 0; pixel < SAMPLE_PIXELS ** 2; pixel++) {
    if (isClear(pixel) || ![-1, 1, -SAMPLE_PIXELS, SAMPLE_PIXELS].some((step) => isClear(pixel + step))) continue;
    const [red, green, blue] = data.subarray(4 * pixel, 4 * pixel + 3);
    brightness.push(0.3 * red + 0.59 * green + 0.11 * blue);
  }
  if (brightness.length === 0) return "none";
  const [light, dark] = [brightness.filter((each) => each > 190), brightness.filter((each) => each < 70)];
  return light.length > dark.length ? "dark" : "white";
}
