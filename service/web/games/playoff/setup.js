// The playoff on the set-up page: the prize for each place, and how many rolls each player has.

/** @typedef {{ count: string, awards: { name?: string, value?: string }[] }} Places */
/** @typedef {Places & { rolls: string, untilChampion: boolean }} Terms */

import { h } from "../../dom.js";
import { checkbox, field, numberInput } from "../../form/controls.js";
import { translator } from "../../language.js";
import { headingRow, prizeRow } from "../bobing/prizes.js";
import bobing from "../bobing/setup.js";

const MAX_ROLLS = 10;

const t = translator({
  count: ["Places with a prize", "获奖名额"],
  place: ["#{place}", "第{place}名"],
  name: ["Prize", "奖品名称"],
  value: ["Price", "价值"],
  nameOf: ["The prize for place {place}", "第{place}名的奖品"],
  valueOf: ["The price of the prize for place {place}", "第{place}名奖品的价值"],
  rolls: ["Rolls for each player (the best counts)", "每人掷几次（取最好的一次）"],
  untilChampion: ["Go on until somebody has a champion roll", "没人博出状元就继续加圈"],
});

/** The fields edit `places` in place. @param {Places} places @param {{ min?: number, max: number, required?: boolean }} limits */
export function placeFields(places, limits) {
  // Awards beyond the count are kept, in case it goes up again.
  const rows = Array.from({ length: Math.min(Number(places.count), limits.max) }, (_, index) => {
    places.awards[index] ??= {};
    const place = index + 1;
    const labels = { name: t("nameOf", { place }), value: t("valueOf", { place }) };
    return prizeRow(h("b", {}, t("place", { place })), places.awards[index], `/places/${index}`, labels);
  });
  return [
    field(t("count"), numberInput(places, "count", { id: "places", ...limits }), "/places"),
    rows.length > 0 && h("div", { class: "prizes awards" }, headingRow("", t("name"), t("value")), rows),
  ];
}

/** @param {Places} places */
export const placesBody = ({ count, awards }) => awards.slice(0, Math.max(Number(count), 0));

/** @type {GameSetup<never, { terms?: Terms }>} */
export default {
  pieces: bobing.pieces,
  timeouts: bobing.timeouts,
  constraints: bobing.constraints,

  fields(draft, { max_players }) {
    draft.terms ??= { count: "1", awards: [], rolls: "3", untilChampion: false };
    const { terms } = draft;
    const setUntil = (/** @type {boolean} */ untilChampion) => Object.assign(terms, { untilChampion });
    return [
      placeFields(terms, { max: max_players, required: true }),
      field(t("rolls"), numberInput(terms, "rolls", { id: "rolls", max: MAX_ROLLS, required: true }), "/rolls"),
      checkbox({ id: "until-champion", checked: terms.untilChampion }, setUntil, t("untilChampion")),
    ];
  },

  body: ({ terms }) => ({
    places: terms && placesBody(terms),
    rolls: Number(terms?.rolls),
    until_champion: terms?.untilChampion,
  }),
};
