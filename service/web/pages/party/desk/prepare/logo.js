// Adds, replaces and removes the party's logo.

import { askToConfirm, hint } from "../../../../dialogs/dialog.js";
import { showError } from "../../../../dialogs/notice.js";
import { $, button, h } from "../../../../dom.js";
import { translator } from "../../../../language.js";
import { partyPath } from "../../links.js";
import { logoImage, logoLoader } from "../../logo.js";
import { report, request } from "../commands.js";
import { desk } from "../state.js";
import { buttonRow } from "../steps.js";

// A larger file is not sent, since the server would hang up before it had all of it.
const MAX_BYTES = 2 ** 20;

const t = translator({
  heading: ["Your logo", "单位标志"],
  hint: [
    "It goes on the big screen, the poster and the cards. Use a PNG, JPEG or WebP picture of up to 1 MiB and 10 million pixels.",
    "会显示在大屏幕、海报和桌卡上。支持 PNG、JPEG 或 WebP，不超过 1 MiB 和 1000 万像素。",
  ],
  add: ["Add a logo", "添加标志"],
  replace: ["Change the logo", "更换标志"],
  remove: ["Remove the logo", "移除标志"],
  removeSure: ["Take the logo off the big screen, the poster and the cards?", "从大屏幕、海报和桌卡上移除标志？"],
  saved: ["The logo is saved.", "标志已保存。"],
  tooLarge: ["{name} is over 1 MiB. Save a smaller copy.", "{name} 超过了 1 MiB，请另存一份小一些的。"],
});

const logoOf = logoLoader(() => desk.redraw());

export function logoPanel() {
  const { logo } = desk.party;
  const choose = button({ onclick: () => $("logo-file").click() }, t(logo ? "replace" : "add"));
  return h("div", { class: "panel" }, [
    h("h3", {}, t("heading")),
    logoImage(logoOf(desk.party)),
    hint(t("hint")),
    buttonRow(choose, logo && button({ onclick: remove }, t("remove"))),
    h("input", { id: "logo-file", type: "file", accept: "image/*", hidden: true, onchange: upload }),
  ]);
}

/** @param {ControlEvent} event */
async function upload({ target }) {
  const file = target.files?.[0];
  target.value = ""; // The same file can then be chosen again.
  if (!file) return;
  if (file.size > MAX_BYTES) return showError(t("tooLarge", file));
  const subject = `logo ${file.name} ${file.lastModified}`;
  const reply = await request(`${partyPath}/logo`, file, { method: "PUT", subject });
  desk.refresh(reply);
  if (reply) report(t("saved"));
}

async function remove() {
  if (!(await askToConfirm(t("removeSure"), t("remove")))) return;
  await request(`${partyPath}/logo`, {}, { method: "DELETE" });
  desk.refresh();
}
