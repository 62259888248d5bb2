// What the table page does differently in a party: its title, the captain's rights, and its links to the party.

import { $, h, render } from "../../dom.js";
import { translator } from "../../language.js";
import { followParty } from "./follow.js";
import { pageLink, tableLink } from "./links.js";
import { tableName } from "./words.js";

// Every phone in the room polls.
const POLL_SECONDS = 15;

const t = translator({
  toDesk: ["Desk", "工作台"],
  toParty: ["The party's page", "活动主页"],
  playoffDeleted: [
    "The organiser has deleted this playoff. If there is a new one, the party's page leads to it.",
    "组织者已删除这场决赛。如果重新开赛，可以从活动主页进入。",
  ],
  deletePlayoff: ["Delete the playoff", "删除决赛"],
  deletePlayoffSure: [
    "Delete the playoff, with all its rolls? This cannot be undone. You can make a new one at the desk.",
    "删除决赛，连同已掷的全部记录？删除后无法恢复，可以在工作台重新创建。",
  ],
  back: ["Back to the party", "返回活动"],
  toPlayoff: ["To the 王中王 playoff", "去看王中王决赛"],
});

/** The label comes first, since a phone cuts a long title short. @param {Table} table */
export function titleOf({ game: { table, party, title }, rulebook }) {
  if (!party) return title ?? rulebook.name;
  return [table ? tableName(table) : rulebook.name, title].filter(Boolean).join(" · ");
}

/** @param {Table} table */
const isPlayoff = ({ game }) => Boolean(game.party) && !game.table;

/** Of a party's games, only an unconfirmed playoff is deleted from its own page. @param {Table} table */
export function partyDeletion(table) {
  const isAllowed = isPlayoff(table) && table.me.organiser && !table.game.final;
  return isAllowed ? { label: t("deletePlayoff"), question: t("deletePlayoffSure") } : undefined;
}

/** @param {Table} table */
export const partyDeletionNotice = (table) => (isPlayoff(table) ? t("playoffDeleted") : undefined);

/** A captain is a host who cannot end or reopen the game, or edit a listed guest. @param {Table} table */
export const isCaptain = ({ game, me }) => Boolean(game.party) && me.host && !me.organiser;

/** Adds the links to the page and returns the function that draws them, if there is a party. @param {Table} table */
export function partyLinks(table) {
  const id = table.game.party;
  if (!id) return undefined;
  const toDesk = h("a", { class: "button" });
  const toParty = h("a", { id: "to-party", class: "button" });
  const toPlayoff = h("a", { class: "button big" });
  const wayBack = h("a", { class: "button primary" });
  let isFollowing = false;
  /** @type {Party | undefined} */
  let party;

  /** @param {Party} latest */
  const onParty = (latest) => {
    party = latest;
    draw();
  };

  const draw = () => {
    const { game, me } = table;
    const token = me.organiser ? me.token : undefined;
    setLink(toDesk, t("toDesk"), token && pageLink("desk", {}, id, token));
    setLink(toParty, t("toParty"), pageLink("find", {}, id));
    setLink(wayBack, t("back"), pageLink(token ? "desk" : "find", {}, id, token));
    const playoff = party?.run === game.run ? party.playoff : null;
    setLink(toPlayoff, t("toPlayoff"), playoff && tableLink(playoff, token));
    // There is no playoff until every table is final.
    if (!game.table || !game.final || isFollowing) return;
    isFollowing = true;
    followParty(id, { seconds: POLL_SECONDS, onParty });
  };

  $("role").after(toDesk);
  $("side").prepend(toParty);
  $("actions").append(toPlayoff);
  $("way-back").append(wayBack);
  return draw;
}

/** @param {HTMLElement} link @param {string} text @param {string | null | undefined} href */
function setLink(link, text, href) {
  render(Object.assign(link, { hidden: !href, href: href ?? "" }), text);
}
