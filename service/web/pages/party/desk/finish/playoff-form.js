// The form that makes the playoff: its prizes, its length and its finalists.

import { fetchJson } from "../../../../api.js";
import { openForm } from "../../../../dialogs/form.js";
import { withNotices } from "../../../../dialogs/notice.js";
import { $, button, h } from "../../../../dom.js";
import { checkbox, dispatchInput, fieldset, redrawnOnInput } from "../../../../form/controls.js";
import setup from "../../../../games/playoff/setup.js";
import { translator } from "../../../../language.js";
import { joinList } from "../../../../players.js";
import { partyPath } from "../../links.js";
import { command, report } from "../commands.js";
import { describeGuest } from "../guests/describe.js";
import { pickGuest } from "../guests/search.js";
import { placesDraft } from "../prepare/places.js";
import { desk } from "../state.js";

const t = translator({
  finalists: ["Finalists: {count}", "决赛选手：{count} 人"],
  champion: ["状元", "状元"],
  prizes: ["by other prizes", "凭其他奖品"],
  chosen: ["your choice", "由你指定"],
  add: ["Add somebody else", "添加其他人"],
  away: ["Marked away: {names}. Untick those who will not play.", "已离席：{names}。不参加的请去掉勾选。"],
  tooFew: ["A playoff takes at least two.", "决赛至少要有两人。"],
  make: ["Make the playoff", "创建决赛"],
  made: ["The playoff is ready.", "决赛已创建。"],
});

/** These outlast the form, for a playoff that is made again. */
const terms = { rolls: "3", untilChampion: false };

/** @param {string} heading */
export async function openPlayoffForm(heading) {
  const sent = await withNotices(() => fetchJson(`${partyPath}/finalists`, { token: desk.token }));
  if (!sent) return;
  const draft = { rules: {}, ranks: {}, terms: Object.assign(terms, placesDraft()) };
  /** @type {(Pick<Guest, "ref" | "name" | "table" | "away"> & { by: string, excluded?: boolean })[]} */
  const finalists = sent.finalists;
  const refs = () => finalists.filter(({ excluded }) => !excluded).map(({ ref }) => ref);

  /** @param {Guest} guest */
  function add({ ref, name, table, away }) {
    const listed = finalists.find((finalist) => finalist.ref === ref);
    if (listed) listed.excluded = false;
    else finalists.push({ ref, name, table, away, by: "chosen" });
    dispatchInput($("finalists"));
  }

  /** @param {(typeof finalists)[number]} finalist */
  function row(finalist) {
    const { name, by, excluded } = finalist;
    const why = t(by === "champion" || by === "prizes" ? by : "chosen");
    const label = h("span", {}, h("bdi", {}, name), " ", h("small", {}, `${describeGuest(finalist)} · ${why}`));
    return checkbox({ checked: !excluded }, (plays) => Object.assign(finalist, { excluded: !plays }), label);
  }

  const away = finalists.filter((each) => each.away).map(({ name }) => name);
  const fields = redrawnOnInput(() => [
    setup.fields(draft, desk.rules.playoff),
    fieldset(t("finalists", { count: refs().length }), { id: "finalists", "data-pointer": "/players" }, [
      away.length > 0 && h("p", { class: "warning" }, t("away", { names: joinList(away) })),
      h("div", {}, finalists.map(row)),
      button({ onclick: () => pickGuest(t("add"), add) }, t("add")),
    ]),
  ]);
  const fault = () => (refs().length < 2 ? { pointer: "/players", detail: t("tooFew") } : undefined);
  openForm(heading, { fields, fault, action: t("make") }, async () => {
    // Without `players`, the party records that the tables chose them, which `jinhua verify` can check.
    const isEdited = finalists.some(({ by, excluded }) => (by === "chosen") !== Boolean(excluded));
    const reply = await command("playoff", { ...setup.body(draft), players: isEdited ? refs() : undefined });
    if (reply) report(t("made"), reply.refused);
    return reply;
  });
}
