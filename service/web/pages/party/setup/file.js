// Fills the form from a file that an earlier party's desk saved. The server checks its values when the form is sent.

/** @import { Places } from "../../../games/playoff/setup.js" */
/** @import { GuestList } from "../../../guests/list.js" */
/** @typedef {SetupDraft & { size: string, places: Places, logo?: string, keepsLogo?: boolean }} Draft */

import { $, button, h } from "../../../dom.js";
import { checkbox } from "../../../form/controls.js";
import { translator } from "../../../language.js";
import { redraw, rulebooks } from "../../../setup/page.js";
import { cancelSubmit } from "../../../setup/submit.js";

const MAX_FILE_BYTES = 8 * 1024 * 1024;

const t = translator({
  choose: ["Start from a saved set-up", "从保存的设置开始"],
  loaded: ["The form is filled in from {name}. Look it over.", "已按 {name} 填好，请核对。"],
  unreadable: ["{name} could not be read. Choose it again.", "无法读取 {name}，请重新选择。"],
  notASetup: [
    "{name} is not a set-up that was saved at a party's desk. A guest list goes under Guests.",
    "{name} 不是在工作台保存的活动设置。如果是名单，请在“来宾名单”处选择。",
  ],
  notJson: [
    "{name} is damaged: it is cut short, or is no longer valid JSON.",
    "{name} 已损坏：内容不完整，或不再是有效的 JSON。",
  ],
  notUnicode: [
    "{name} was saved in another encoding, which garbles its names. Save it as UTF-8.",
    "{name} 的编码不对，名字会变成乱码。请另存为 UTF-8。",
  ],
  keepLogo: ["Keep the saved logo", "沿用保存的标志"],
  badPart: ["{name} is damaged: its “{part}” is missing or wrong.", "{name} 已损坏：其中的“{part}”缺失或有误。"],
});

/** @param {any} value */
const isObject = (value) => value?.constructor === Object;
/** @param {any} value */
const areObjects = (value) => Array.isArray(value) && value.every(isObject);

const tiers = () => /** @type {Rulebook<"tiers">} */ (rulebooks.bobing).tiers;

/** The shape that the form needs of each part. @type {Record<string, (value: any) => boolean>} */
const SHAPES = {
  title: (title) => typeof (title ?? "") === "string",
  guests: (guests) => areObjects(guests) && guests.length > 0,
  table_size: Number.isInteger,
  prizes: (prizes) => tiers().every(({ tier }) => isObject(prizes?.[tier])),
  rules: isObject,
  source: (source) => source === "table" || source === "server",
  timer: (timer) => !timer || Number.isFinite(timer.seconds),
  places: (places) => areObjects(places ?? []),
  logo: (logo) => typeof (logo ?? "") === "string",
};

/** @type {{ word: "loaded" | "unreadable" | "notASetup" | "notJson" | "notUnicode" | "badPart", name: string, part?: string } | undefined} */
let outcome;

/** @param {Draft} draft @param {GuestList} list */
export function filePanel(draft, list) {
  /** @param {ControlEvent} event */
  async function onchange({ target }) {
    const file = target.files?.[0];
    if (!file) return;
    const { setup, ...result } = await readSetup(file);
    outcome = { ...result, name: file.name };
    target.value = ""; // The same file can then be chosen again.
    if (setup) fillIn(draft, list, setup, file.name);
    cancelSubmit();
    redraw();
  }

  const message = outcome && t(outcome.word, { part: "", ...outcome });
  const isLoaded = outcome?.word === "loaded";
  return h(
    "div",
    { class: "field" },
    button({ onclick: () => $("setup-file").click() }, t("choose")),
    h("input", { id: "setup-file", type: "file", hidden: true, onchange }),
    h("p", { id: "setup-file-outcome", class: isLoaded ? "hint" : "notice", role: "alert" }, message),
  );
}

/** A logo is added and changed at the desk. @param {Draft} draft */
export function savedLogoField(draft) {
  const attributes = { id: "keep-logo", checked: Boolean(draft.keepsLogo) };
  const box = checkbox(attributes, (keepsLogo) => Object.assign(draft, { keepsLogo }), t("keepLogo"));
  return draft.logo && h("div", { class: "field", "data-pointer": "/logo" }, box);
}

/** @param {File} file @returns {Promise<Omit<NonNullable<typeof outcome>, "name"> & { setup?: any }>} */
async function readSetup(file) {
  if (file.size > MAX_FILE_BYTES) return { word: "notASetup" };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { word: "unreadable" };
  // Notepad's "Unicode" is UTF-16, whose byte-order mark starts with this byte. The decoder drops either mark.
  const encoding = new Uint8Array(bytes)[0] === 0xff ? "utf-16le" : "utf-8";
  if (!/^\s*(\{|$)/.test(new TextDecoder(encoding).decode(bytes))) return { word: "notASetup" };
  let setup;
  try {
    // As part of a stream, a character that is cut in two is not blamed on the encoding.
    setup = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true }));
  } catch (error) {
    return { word: error instanceof SyntaxError ? "notJson" : "notUnicode" };
  }
  // A party's overview and its sheet have an id.
  if ("id" in setup || !("guests" in setup || "table_size" in setup)) return { word: "notASetup" };
  const part = Object.keys({ ...SHAPES, ...setup }).find((each) => !SHAPES[each]?.(setup[each]));
  return part ? { word: "badPart", part } : { word: "loaded", setup };
}

/** @param {Draft} draft @param {GuestList} list @param {any} setup @param {string} name */
function fillIn(draft, list, { title, guests, table_size, prizes, rules, source, timer, places, logo }, name) {
  const asTyped = (/** @type {any} */ prize) => ({
    ...prize,
    name: prize.name ?? "",
    value: String(prize.value ?? ""),
  });
  const typed = Object.entries(prizes).map(([tier, prize]) => [tier, asTyped(prize)]);
  Object.assign(draft, {
    title: title ?? "",
    size: String(table_size),
    source,
    logo: logo ?? undefined,
    keepsLogo: true,
    timer: { seconds: String(timer?.seconds ?? ""), action: timer?.then },
    games: { bobing: { rules, ranks: {}, prizes: Object.fromEntries(typed) } },
    places: { count: String(places?.length ?? ""), awards: (places ?? []).map(asTyped) },
  });
  list.setSaved({ name, guests });
}
