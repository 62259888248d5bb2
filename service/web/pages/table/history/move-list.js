import { button, h } from "../../../dom.js";
import { isInEffect, revisions } from "../../../events.js";
import { playerName } from "../../../players.js";
import { mayCorrect, openCorrection } from "./correction.js";
import { currentMoves } from "./current-moves.js";
import { t } from "./words.js";

/** @param {GameEvent} roll */
const outcomeOf = ({ outcome, transfers, place }) => JSON.stringify([outcome, transfers, place]);

/**
 * Builds a row for each event, newest first, marked if it was later undone, dropped or corrected.
 * A roll that still stands says what it now wins.
 * @param {TablePage} table
 * @param {GameEvent[]} shown The oldest comes first.
 * @param {GameEvent[]} since These are the shown events, and all that may revise them.
 */
export function moveRows(table, shown, since) {
  if (table.game.seq === 0) return h("li", { class: "hint" }, t("noMoves"));
  const { corrections } = table.ui;
  const revised = revisions(since);
  const corrects = since.filter((event) => event.corrects);
  /** @param {GameEvent} event */
  const isRejudged = ({ seq, type }) =>
    type === corrections?.eventType &&
    isInEffect(seq, revised.get(seq)) &&
    corrects.some((each) => Number(each.corrects) <= seq && seq < each.seq);
  const rejudged = shown.filter(isRejudged).map(({ seq }) => seq);
  const current = rejudged.length > 0 ? currentMoves(table, rejudged, corrects[corrects.length - 1]) : undefined;

  /** Until the present sentence has been read, only what fell is known to be true. @param {GameEvent} roll */
  function presentSentence(roll) {
    const now = current?.get(roll.seq);
    const facts = [h("bdi", {}, playerName(table.game, Number(roll.seat))), " ", corrections?.picture(roll)];
    const isCorrected = revised.has(roll.seq);
    const hasChanged = now && !isCorrected && outcomeOf(now) !== outcomeOf(roll);
    return [
      h("span", { class: "message" }, now?.message ?? (!isCorrected && facts)),
      hasChanged && h("div", { class: "mark" }, t("rejudged")),
    ];
  }

  return [...shown].reverse().map((event) => {
    const { seq, type, message } = event;
    const revision = revised.get(seq);
    const corrected = revision?.corrects === seq && [t("corrected", revision), corrections?.picture(revision)];
    const mark =
      revision && h("div", { class: "mark" }, corrected || t(revision.undoes ? "undone" : "dropped", revision));
    const logged = (revision || !isRejudged(event)) && h(revision ? "s" : "span", { class: "message" }, message);
    const correctable = corrections?.eventType === type && isInEffect(seq, revision) && mayCorrect(table);
    const onclick = () => corrections && openCorrection(table, corrections, seq, revision ?? event);
    return h(
      "li",
      { key: seq },
      h("span", { class: "seq" }, seq),
      h("div", { class: "description" }, logged, mark, isRejudged(event) && presentSentence(event)),
      correctable && button({ "aria-label": t("correctMove", event), onclick }, t("correct")),
    );
  });
}
