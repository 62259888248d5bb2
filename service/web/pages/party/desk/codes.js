// Shows a code that gets a captain, or the organiser, back in when a camera will not scan.

import { publicRoot } from "../../../address.js";
import { fetchJson } from "../../../api.js";
import { dialog, hint } from "../../../dialogs/dialog.js";
import { withNotices } from "../../../dialogs/notice.js";
import { h } from "../../../dom.js";
import { translator } from "../../../language.js";
import { partyPath } from "../links.js";
import { tableName } from "../words.js";
import { desk } from "./state.js";

const t = translator({
  captain: ["{name}: the captain's code", "{name}的桌长口令"],
  organiser: ["The organiser's code", "组织者口令"],
  how: ["Open {address} on the phone, and type this code there.", "用手机打开 {address}，在首页输入这个口令。"],
  secret: [
    "It does all that the link does, so keep it off the wall. Replacing the link replaces the code.",
    "口令和链接的权限相同，请勿投屏。更换链接后，口令也随之更换。",
  ],
});

const box = dialog("code");

/** Reads the code each time, since its link may have been replaced. @param {string} [table] Without it, the organiser's. */
export async function showCode(table) {
  /** @type {Replies["PartyTokens"] | undefined} */
  const tokens = await withNotices(() => fetchJson(`${partyPath}/tokens`, { token: desk.token }));
  const owner = table ? tokens?.tables.find((each) => each.table === table) : tokens;
  if (!owner) return;
  box.open(
    table ? t("captain", { name: tableName(table) }) : t("organiser"),
    h("p", {}, t("how", { address: publicRoot(desk.about) })),
    h("p", { class: "typed-code", translate: "no" }, owner.code),
    hint(t("secret")),
  );
}
