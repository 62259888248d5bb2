// Merges two entries that are one person, and lists the walk-ins who may be such a second entry.

import { askToConfirm, hint } from "../../../../dialogs/dialog.js";
import { button, h } from "../../../../dom.js";
import { translator } from "../../../../language.js";
import { localStore } from "../../../../storage.js";
import { partyId } from "../../links.js";
import { command, report } from "../commands.js";
import { desk } from "../state.js";
import { buttonRow } from "../steps.js";
import { describeGuest, guestLabel } from "./describe.js";
import { register } from "./register.js";

const MAX_SHOWN = 5;

const t = translator({
  heading: ["Listed twice? {count} to check", "可能重复登记：{count} 处待核对"],
  why: ["A walk-in has the name of a guest on the list.", "有临时入座的人与名单上的来宾同名。"],
  merge: ["Merge them", "合并"],
  different: ["Two people", "不是同一人"],
  mergeSure: [
    "Merge {name} ({where}) into {into} ({intoWhere})? The second entry stays, with the prizes of both. This cannot be undone.",
    "把{name}（{where}）并入{into}（{intoWhere}）？保留后一条记录，两边的奖品都归此人。合并后无法撤销。",
  ],
  merged: ["{name} now has one entry.", "{name}的两条记录已合并。"],
});

const storageKey = `namesakes:${partyId}`;
/** The pairs of refs that the organiser has said are two people. @type {Set<string>} */
const dismissed = new Set(localStore.get(storageKey) ?? []);

/** @param {Guest} guest @param {Guest} into */
export async function mergeGuests(guest, into) {
  const facts = { name: guest.name, where: describeGuest(guest), into: into.name, intoWhere: describeGuest(into) };
  if (!(await askToConfirm(t("mergeSure", facts), t("merge")))) return;
  if (await command("merge", { ref: guest.ref, into: into.ref })) report(t("merged", into));
}

export function openMatches() {
  const guests = register.guests ?? new Map();
  return [...guests.values()].flatMap((/** @type {Guest} */ walkIn) =>
    walkIn.matches
      .map((ref) => ({ key: JSON.stringify([walkIn.ref, ref]), walkIn, listed: guests.get(ref) }))
      .filter(({ key, listed }) => listed && !dismissed.has(key)),
  );
}

export function matchesWarning() {
  const count = openMatches().length;
  return count > 0 && t("heading", { count });
}

export function matchesPanel() {
  const rows = openMatches().slice(0, MAX_SHOWN).map(row);
  const content = [h("h3", {}, matchesWarning()), hint(t("why")), h("ul", {}, rows)];
  return rows.length > 0 && h("div", { id: "matches", class: "panel" }, content);
}

/** @param {{ key: string, walkIn: Guest, listed: Guest }} match */
function row({ key, walkIn, listed }) {
  function dismiss() {
    localStore.set(storageKey, [...dismissed.add(key)]);
    desk.redraw();
  }

  return h("li", { key, class: "field" }, [
    [walkIn, listed].map((guest) => h("p", {}, guestLabel(guest))),
    buttonRow(
      button({ class: "primary", onclick: () => mergeGuests(walkIn, listed) }, t("merge")),
      button({ onclick: dismiss }, t("different")),
    ),
  ]);
}
