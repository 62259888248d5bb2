// The playoff's two scenes: the bowl beside the places, and at last the winners.

/** @typedef {"turn" | "rolls" | "places" | "roll_off" | "place" | "best" | "prize"} Own */
/** @typedef {Pick<Table<Own>, "game" | "results" | "events" | "rulebook"> & { party: Party }} Playoff */

import { $, h, render } from "../../../dom.js";
import { latestOfType } from "../../../events.js";
import { bowl } from "../../../pieces/dice/dice.js";
import { playerName } from "../../../players.js";
import { fitText, shrinkTexts } from "./fit-text.js";
import { featuredRoll, patternLine, rankingRow, tableTag } from "./rolls.js";
import { tileGrid } from "./tile-grid.js";
import { t } from "./words.js";

const PLACE = { width: 16.5, height: 2.8, largest: 2 };
const WINNER = { width: 18, height: 4.6, largest: 1.8 };

const showContenders = tileGrid("contenders");
const showPlaces = tileGrid("places");
const showPrizes = tileGrid("prizes");

/** @param {Playoff} playoff @param {{ seat: number }} player @returns {ShownGuest} */
const finalist = ({ game, party }, { seat }) => ({
  name: playerName(game, seat),
  table: party.playoff_tables?.[seat - 1],
});

/** @param {Playoff} playoff */
export function drawPlayoff(playoff) {
  const { roll_off: rollOff, places } = playoff.results;
  /** @param {{ seat: number }} player @param {Child} rank @param {Parameters<typeof rankingRow>[2]} roll */
  function row(player, rank, roll, isWinning = false) {
    const isNext = player.seat === playoff.game.turn?.seat;
    const state = { class: ["ranked", isWinning && "winning"], "aria-current": isNext && "true" };
    return rankingRow(rank, finalist(playoff, player), roll, state);
  }

  $("roll-off").hidden = !rollOff;
  render($("stage"), stage(playoff));
  shrinkTexts($("stage"));
  if (rollOff) {
    const heading = [t("rollOffFor", rollOff), places[rollOff.place - 1]?.name];
    render($("roll-off-heading"), fitText("", heading.filter(Boolean).join(" · ")));
    shrinkTexts($("roll-off-heading"));
    showContenders(rollOff.players, (each) => row(each, "", each.roll), PLACE);
  }
  /** @param {Playoff["results"]["players"][number]} each */
  const placeRow = (each) =>
    each.best ? row(each, each.place, each.best, each.place <= places.length) : row(each, "–", null);
  showPlaces(byPlace(playoff), placeRow, PLACE);
}

/** @param {Playoff} playoff */
export function drawWinners(playoff) {
  const winners = byPlace(playoff).filter(({ prize }) => prize);
  // If the playoff was ended early, first place may be shared, and then nobody wins it.
  const first = winners.find(({ place }) => place === 1);
  const others = winners.filter((each) => each !== first);
  [$("winner").hidden, $("placed").hidden] = [!first, others.length === 0];
  $("winners").classList.toggle("with-others", others.length > 0);
  if (first) {
    const lines = [first.best && patternLine(first.best, playoff.rulebook), prizeLine(first)];
    render($("winner"), featuredRoll(t("winner"), finalist(playoff, first), first.best?.dice ?? [], lines));
    shrinkTexts($("winner"));
  }
  showPrizes(others, (each) => rankingRow(each.place, finalist(playoff, each), each.best, {}, prizeLine(each)), WINNER);
}

/** An undo empties the bowl, so that the room does not cheer the roll before it again. @param {Playoff} playoff */
function stage(playoff) {
  const { turn, rolls } = playoff.game;
  const next = turn && finalist(playoff, turn);
  const move = latestOfType(playoff.events, "roll", "skip", "undo", "correct");
  const round = turn && t(turn.roll_off ? "rollOff" : turn.round > rolls ? "extraRound" : "round", { ...turn, rolls });
  return [
    h("p", { id: "caption" }, t("playoff"), round && [" · ", h("strong", {}, round)]),
    h("h2", { id: "headline" }, fitText("name", next?.name ?? t("over"))),
    h("p", { id: "prompt" }, next && [tableTag(next), t("toRoll")]),
    h("div", { id: "bowl" }, bowl(move)),
    h("div", { id: "last-roll" }, move ? lastRoll(move, playoff) : h("p", { class: "from" }, turn && t("noRollYet"))),
  ];
}

/** @param {GameEvent} move @param {Playoff} playoff */
function lastRoll(move, { game, rulebook }) {
  if (!move.seat || move.type === "undo") return null;
  const result = move.type === "skip" ? h("p", { class: "from" }, t("skipped")) : patternLine(move, rulebook);
  return [fitText("name", playerName(game, move.seat)), result];
}

/** Of those who are level, one who has yet to roll comes last. @param {Playoff} playoff */
const byPlace = ({ results }) =>
  [...results.players].sort((a, b) => a.place - b.place || Number(!a.best) - Number(!b.best));

/** @param {{ prize: Replies["Award"] | null }} player */
const prizeLine = ({ prize }) => prize?.name && fitText("prize", prize.name);
