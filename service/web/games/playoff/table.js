// The playoff on the table page. Its dice are rolled, skipped and corrected as Bo Bing's are.

import { h } from "../../dom.js";
import { sortByFrequency } from "../../pieces/dice/dice.js";
import { playerName } from "../../players.js";
import { rollCorrections } from "../bobing/corrections.js";
import { lastRoll } from "../bobing/last-roll.js";
import { nextSeat, rollControls, skipAction, turnWording } from "../bobing/turns.js";
import { placesPanel, rollOffPanel } from "./panels.js";
import { t } from "./words.js";

/** @type {GameTable<PlayoffFields>} */
export default {
  board(table) {
    const { game, results, me } = table;
    const { places } = game;
    const seat = nextSeat(table, seatAfter);
    const finished = game.status === "finished";
    const winners = results.players.filter(({ prize }) => prize).sort((a, b) => a.place - b.place);
    const roll = lastRoll(table, ({ pattern, place = Infinity }) => Boolean(pattern) && place <= places.length);
    return {
      caption: caption(table),
      headline: seat ? t(seat === me.seat ? "yourTurn" : "theirTurn", { name: playerName(game, seat) }) : "",
      scene: [finished && placesPanel(table), roll],
      panels: !finished && [rollOffPanel(table), placesPanel(table)],
      winners: winners.map(({ seat, place }) => ({ seat, title: place > 1 ? t("prize", { place }) : t("king") })),
      columns: columns(table),
    };
  },

  wording(table) {
    const { turn } = table.game;
    return { ...turnWording(table), endWarning: turn && t(turn.round === 1 ? "noPrizes" : "onlyAlone") };
  },

  controls: (table) => rollControls(table, seatAfter),
  hostActions: (table) => [skipAction(table, seatAfter)],
  // A party's playoff seats only guests of its register, who are chosen at the desk.
  seatLimits: ({ game: { seats_fixed, party } }) => ({
    noAbsence: true,
    noJoining: seats_fixed || Boolean(party),
    noOrdering: seats_fixed,
  }),
  corrections: rollCorrections(({ turn }) => h("p", {}, t("placedAgain"), turn && t("next", turn))),
};

/** After the last round, and after a roll-off, the results decide who rolls. @type {import("../bobing/turns.js").SeatAfter<PlayoffFields>} */
function seatAfter({ game: { players, turn, rolls }, results }, waiting) {
  const seats = (results.roll_off?.players ?? players).map(({ seat }) => seat);
  const turns = seats.indexOf(turn?.seat ?? 0) + waiting.length;
  const laps = Math.floor(turns / seats.length);
  return turn && (laps === 0 || turn.round + laps <= rolls) ? seats[turns % seats.length] : undefined;
}

/** @param {PlayoffTable} table */
function caption({ game: { turn, rolls, end_reason } }) {
  if (!turn) return end_reason === "decided" && t("decided");
  if (turn.for_place) return h("strong", {}, t("rollOff", { place: turn.for_place }));
  return t(turn.round > rolls ? "furtherRound" : "round", { round: turn.round, rolls });
}

/** @param {PlayoffTable} table @returns {Column<PlayoffFields>[]} */
const columns = ({ game }) => [
  {
    heading: t("best"),
    score: () => 0,
    cell: ({ best, tiebreak }) => [best && briefRoll(best), tiebreak && briefRoll(tiebreak, t("tiebreak"))],
  },
  {
    heading: t("place"),
    score: ({ place }) => -place,
    // Whoever has yet to roll is level with no pattern, which is not worth showing.
    cell: ({ place, shared, best }) => (best || game.turn?.round !== 1) && (shared ? t("level", { place }) : place),
  },
];

/** The dice are figures here, since 300 rows of pictures are slow to lay out. @param {Replies["Throw"]} roll @param {string} [label] */
function briefRoll({ dice, pattern_name }, label) {
  const [name, faces] = [h("b", { lang: "zh" }, pattern_name), h("span", {}, sortByFrequency(dice ?? []).join(""))];
  return h("div", { class: "brief" }, label && h("i", {}, label), name, faces);
}
