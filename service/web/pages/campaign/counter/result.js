// Draws what the counter knows of a voucher. Each verdict has its own words, shape and colour.

import { button, h, svg } from "../../../dom.js";
import { formatTime, nickname, playerTag, wonFor } from "../campaign.js";
import { t } from "./words.js";

/**
 * @typedef {object} Result
 * @property {keyof typeof SHAPES} kind
 * @property {string} [code]
 * @property {Replies["Voucher"]} [voucher]
 * @property {"here" | "perhapsHere"} [redeemedBy]
 * @property {boolean} [skipped] Another voucher was scanned while this one was being redeemed.
 */

const MAX_CODE_LENGTH = 40;
const HOURGLASS = "M25 10h50v12L25 78v12h50V78L25 22z";
const WARNING = "M50 10 94 88H6zM50 40v22m0 13v1";
const SHAPES = {
  ready: "M12 25v50m14-50v50m9-50v50m17-50v50m13-50v50m9-50v50m14-50v50",
  checking: "M25 50h1m24 0h1m24 0h1",
  good: "M6 24h88v16a10 10 0 0 0 0 20v16H6V60a10 10 0 0 0 0-20zM34 42h32M34 58h32",
  redeeming: HOURGLASS,
  unsure: HOURGLASS,
  handOver: "M50 6a44 44 0 1 0 .1 0zM28 52l16 16 29-33",
  used: "M32 6h36l26 26v36L68 94H32L6 68V32zM34 34l32 32m0-32L34 66",
  suspended: "M18 44h64v48H18zM31 44V28a19 19 0 0 1 38 0v16M50 62v12",
  unknown: "M50 4 96 50 50 96 4 50zM39 41a11 11 0 1 1 16 10q-5 3-5 8m0 12v1",
  mistyped: "M10 90l6-24L70 12l18 18-54 54zM60 22l18 18",
  unanswered: WARNING,
  unsaved: WARNING,
};

/** @param {Result} result @param {string} timezone @param {() => void} onRedeem */
export function resultCard({ kind, code, voucher, redeemedBy, skipped }, timezone, onRedeem) {
  const time = voucher?.redeemed_at && formatTime(voucher.redeemed_at, timezone, "medium");
  return h(
    "section",
    { class: ["result", kind] },
    skipped && h("p", { class: "notice" }, t("skipped", { code })),
    svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, svg("path", { d: SHAPES[kind] })),
    h("h2", {}, t(kind)),
    h("p", { class: "advice" }, t(`${kind}Advice`)),
    time && h("p", { class: "advice" }, t("redeemedAt", { time })),
    redeemedBy && h("p", {}, t(redeemedBy)),
    voucher && [
      h(
        "p",
        { class: "prize" },
        voucher.prize.name && [h("bdi", {}, voucher.prize.name), " · "],
        wonFor(voucher.prize),
      ),
      h("p", {}, t("winner"), h("bdi", {}, nickname(voucher)), " ", playerTag(voucher)),
    ],
    code && h("p", { class: "code" }, h("bdi", {}, code.slice(0, MAX_CODE_LENGTH))),
    kind === "good" && button({ id: "redeem", class: "big", onclick: onRedeem }, t("redeem")),
  );
}
