// The field of players, and what was read from it.

import { $, fill, h } from "../../dom.js";
import { readPlayers } from "./names.js";
import { t } from "./words.js";

const LONGEST_NAME = 64;

const field = $("names", HTMLTextAreaElement);

/** Names, or a count of unnamed seats. @returns {string[] | number} */
export const players = () => readPlayers(field.value);

/** @param {import("../../games/protocol.js").Rulebook} rulebook */
export function drawPlayers(rulebook) {
  const given = players();
  const [names, count] = Array.isArray(given) ? [given, given.length] : [[], given];
  const long = names.find((name) => [...name].length > LONGEST_NAME);
  const fits = count >= rulebook.min_players && count <= rulebook.max_players;
  const fault = !fits ? t("playerCount", rulebook) : long ? t("nameTooLong", { name: long }) : "";
  field.setCustomValidity(fault);
  const read = t(names.length ? "namesRead" : "unnamedRead", { count });
  const twice = names.find((name, place) => names.indexOf(name) < place);
  const tags = names.map((name) => [" ", h("bdi", { class: "tag" }, name)]);
  fill($("names-read"), count > 0 && (fault || [read, tags, twice && ` ${t("sameName", { name: twice })}`]));
}
