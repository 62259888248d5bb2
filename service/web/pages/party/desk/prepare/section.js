// What the organiser does before the dinner, and to the party as a whole.

import { askToConfirm, dialog, hint } from "../../../../dialogs/dialog.js";
import { openForm } from "../../../../dialogs/form.js";
import { linkBox, replaceableLink, savableLink } from "../../../../dialogs/link.js";
import { button, h } from "../../../../dom.js";
import { prizeForm } from "../../../../games/bobing/hosting.js";
import { guideLink } from "../../../../guide.js";
import { lang } from "../../../../language.js";
import { pageLink, partyPath, publicPageUrl } from "../../links.js";
import { showCode } from "../codes.js";
import { command, report, request } from "../commands.js";
import { desk } from "../state.js";
import { buttonRow, step } from "../steps.js";
import { addressButton } from "./address.js";
import { logoPanel } from "./logo.js";
import { editPlaces } from "./places.js";
import { rehearsalStep } from "./rehearsal.js";
import { t } from "./words.js";

const linkDialog = dialog("link");

export function prepareSection() {
  const { expires_at } = desk.party;
  const date = expires_at && new Date(expires_at).toLocaleDateString(lang, { dateStyle: "long" });
  /** @param {"cards" | "screen"} page @param {string} text */
  const link = (page, text) => h("a", { class: "button primary", href: pageLink(page), target: "_blank" }, text);
  const screenButtons = buttonRow(link("screen", t("toScreen")), button({ onclick: showScreenLink }, t("shareScreen")));
  const ownButtons = buttonRow(
    button({ class: "primary", onclick: showOwnLink }, t("showOwnLink")),
    button({ onclick: () => showCode() }, t("ownCode")),
  );
  return [
    h("ol", { class: "steps" }, [
      step(t("print"), hint(t("printHint")), link("cards", t("toCards"))),
      step(t("screen"), hint(t("screenHint")), screenButtons),
      step(t("keep"), hint(t("keepHint")), ownButtons),
      rehearsalStep(),
    ]),
    logoPanel(),
    h("div", { class: "panel" }, [
      addressButton(),
      button({ onclick: editPrizes }, t("prizes")),
      button({ onclick: editPlaces }, t("places")),
      button({ class: "danger", onclick: deleteParty }, t("deleteParty")),
      hint(date && t("keptUntil", { date })),
    ]),
    h("p", { id: "guide" }, guideLink("party")),
  ];
}

function showScreenLink() {
  linkDialog.open(t("screenLink"), hint(t("screenLinkHint")), linkBox(publicPageUrl("screen", desk.about)));
}

function showOwnLink() {
  const show = () => savableLink(publicPageUrl("desk", desk.about), desk.party.title ?? "Jinhua", t("ownLink"));
  const link = replaceableLink(desk.token, show, desk.replaceToken, t("replaceSure"));
  linkDialog.open(t("ownLink"), hint(t("ownLinkHint")), link);
}

function editPrizes() {
  // Only the server knows whether any roll still stands, so the counts are left open.
  const { fields, fault, changes } = prizeForm(desk.rules.bobing.tiers, desk.party.prizes, false);
  openForm(t("prizesHeading"), { fields: [hint(t("prizesHint")), fields], fault }, async () => {
    if (Object.keys(changes()).length === 0) return true;
    const reply = await command("prizes", changes(), { method: "PATCH" });
    const unexpected = reply?.refused.filter(({ code }) => code !== "game_over");
    if (reply) report(t("prizesSaved"), unexpected);
    return reply;
  });
}

async function deleteParty() {
  if (!(await askToConfirm(t("deleteSure"), t("delete")))) return;
  if (await request(partyPath, {}, { method: "DELETE" })) desk.onDeleted();
}
