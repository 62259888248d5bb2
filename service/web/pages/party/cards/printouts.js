// The poster, a table's card and the organiser's sheet. Each fills a page of A4 or Letter.

/** @typedef {{ title: string | null, logo?: import("../logo.js").Logo }} PartyHeading */

import { publicRoot } from "../../../address.js";
import { h } from "../../../dom.js";
import { dice } from "../../../pieces/dice/dice.js";
import { normalizeName } from "../../../players.js";
import { tableAddress } from "../../../share.js";
import { publicPageUrl } from "../links.js";
import { logoImage } from "../logo.js";
import { tableName } from "../words.js";
import { t } from "./words.js";

const CHAMPION_ROLL = [4, 4, 4, 4, 1, 1];
// printouts.css has a size of type for each density.
const DENSITIES = 6;
const LONG = { label: 10, title: 40 };
const ROWS_PER_COLUMN = 15;

/** @param {About} about @param {PartyHeading} party */
export function poster(about, party) {
  const link = publicPageUrl("find", about);
  const captions = [h("p", {}, t("findHint")), h("p", { class: "link" }, link.href)];
  const content = [partyHeading(party), h("h2", {}, t("findYours")), qrSlot(link), captions];
  return h("article", { class: "printout poster" }, h("div", { class: "framed" }, content));
}

/** @param {About} about @param {PartyHeading} party @param {Replies["TableTokens"]} table @param {Replies["SheetGuest"][]} guests */
export function card(about, party, { table, game, host, invite, code }, guests) {
  const name = tableName(table);
  const heading = h("div", { class: "table-heading" }, [
    h("div", {}, h("h2", { class: name.length > LONG.label && "long" }, h("bdi", {}, name)), h("p", {}, t("scan"))),
    qrSlot(tableAddress({ id: game, about }, { invite })),
  ]);
  const warning = h("h3", { class: "one-line" }, t("captainOnly"), " · ", h("bdi", {}, name));
  const strip = h("div", { class: "captain-strip" }, [
    h("p", { class: "cut-line" }, t("cut")),
    qrSlot(tableAddress({ id: game, about }, { host })),
    h("div", {}, warning, h("p", {}, t("captainHint")), typedCode(about, code)),
  ]);
  const seats = seatList(guests.filter((guest) => guest.game === game));
  const front = h("div", { class: "framed" }, partyHeading(party), heading, seats);
  return h("article", { class: "printout card" }, front, strip);
}

/** @param {About} about @param {PartyHeading} party @param {string} code */
export function organiserSheet(about, party, code) {
  const link = qrSlot(publicPageUrl("desk", about));
  const content = [partyHeading(party), h("h2", {}, t("organiserOnly")), h("p", {}, t("organiserHint")), link];
  return h(
    "article",
    { class: "printout poster organiser" },
    h("div", { class: "framed" }, content, typedCode(about, code)),
  );
}

/** @param {About} about @param {string} code */
function typedCode(about, code) {
  const where = t("typeCode", { address: String(publicRoot(about)).replace(/\/$/, "") });
  return h("p", { class: "typed-code" }, where, " ", h("b", {}, code));
}

/** Gives each printout the largest type that fits its page. @param {Element[]} printouts */
export function shrinkToFit(printouts) {
  let overfull = printouts;
  for (let density = 1; density <= DENSITIES; density++) {
    overfull = overfull.filter(isOverfull);
    for (const printout of overfull) printout.setAttribute("data-density", String(density));
  }
}

/** @param {Element} printout */
function isOverfull(printout) {
  const tooTall = printout.clientHeight > Number.parseFloat(getComputedStyle(printout).minHeight) + 1;
  return tooTall || [...printout.querySelectorAll(".seats span")].some((name) => name.scrollWidth > name.clientWidth);
}

/** @param {URL} link */
const qrSlot = (link) => h("div", { class: "code", "data-link": link.href });

/** @param {PartyHeading} party */
function partyHeading({ title, logo }) {
  const text = title ?? t("untitled");
  const line = h("p", { class: text.length > LONG.title && "long" }, h("bdi", {}, text));
  const emblem = logoImage(logo) ?? h("div", { "aria-hidden": "true" }, dice(CHAMPION_ROLL));
  return h("div", { class: "party-heading" }, emblem, line);
}

/** Namesakes are told apart by their groups. @param {Replies["SheetGuest"][]} guests */
function seatList(guests) {
  const names = guests.map(({ name }) => normalizeName(name));
  const rows = guests.map(({ seat, name, group }, index) => {
    const hasNamesake = names.indexOf(names[index]) !== names.lastIndexOf(names[index]);
    const who = [h("bdi", {}, name), hasNamesake && group && h("small", {}, h("bdi", {}, group))];
    return h("li", {}, h("b", {}, seat), h("span", {}, who));
  });
  return h("ol", { class: "seats", "data-columns": Math.min(Math.ceil(rows.length / ROWS_PER_COLUMN), 4) }, rows);
}
