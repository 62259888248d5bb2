// The host's dialog for correcting a move. The first step takes what really fell, and the second previews the change.

import { fetchJson } from "../../../api.js";
import { hint, openDialog } from "../../../dialogs/dialog.js";
import { withNotices } from "../../../dialogs/notice.js";
import { button, h, REACTION_MS, sleep } from "../../../dom.js";
import { playerName } from "../../../players.js";
import { fetchEvents } from "./event-cache.js";
import { t } from "./words.js";

const DROPPED_SHOWN = 100;

/** @typedef {Awaited<ReturnType<typeof fetchPreview>>} Preview */

/** @param {Table} table */
export const mayCorrect = ({ game, me }) => me.host && game.source === "table" && !game.final;

/**
 * @param {Table} table
 * @param {Corrections} corrections
 * @param {number} seq
 * @param {GameEvent} latest This is the move itself, or its latest correction.
 */
export async function openCorrection(table, corrections, seq, latest) {
  /** This is set in the second step. @type {{ isRepeat?: boolean, preview?: Preview } | undefined} */
  let proposal;
  let confirming = false;
  let recorded = "";
  const editor = corrections.editor(table, latest, () => propose());

  function showStep() {
    table.redraw();
    /** @type {HTMLElement | null} */ (box.element.querySelector(".step [tabindex]"))?.focus();
  }

  function edit() {
    proposal = undefined;
    showStep();
  }

  /** @param {boolean} [isRepeat] The table has moved since the last preview. */
  async function propose(isRepeat) {
    const body = editor.body();
    queueMicrotask(showStep); // This may be called during a redraw.
    if (!body) return;
    /** @type {typeof proposal} */
    const own = { isRepeat };
    proposal = own;
    // A thumb that was on its way to confirm one preview must not confirm the next.
    const delay = isRepeat && sleep(REACTION_MS);
    const [preview] = await Promise.all([
      withNotices(() => fetchPreview(table, { seq, run: table.game.run, ...body })),
      delay,
    ]);
    if (proposal !== own) return;
    if (!preview) return edit();
    own.preview = preview;
    table.redraw();
  }

  /** A correction is agreed to as it was previewed, so it is never sent again for a later position. @param {Preview} preview */
  async function confirm({ request }) {
    confirming = true;
    if (await table.move("correct", request, { stillValid: () => false })) box.close();
    confirming = false;
    table.redraw();
  }

  function editStep() {
    const next = button({ class: "primary", onclick: () => propose() }, t("preview"));
    return [h("div", { class: "body" }, editor.view(), hint(recorded)), next];
  }

  /** @param {NonNullable<typeof proposal>} proposal */
  function previewStep({ isRepeat, preview }) {
    const movedOn = isRepeat && h("p", { class: "news" }, t("movedOn"));
    const changes = preview ? [movedOn, describe(table, corrections, preview)] : hint(t("previewing"));
    const label = preview?.count ? t("confirmDrop", preview) : t("confirm");
    const enabled = Boolean(preview) && !confirming && !table.busy;
    const buttons = [
      button({ enabled: !confirming, onclick: edit }, t("back")),
      button({ class: "primary", enabled, onclick: () => preview && confirm(preview) }, label),
    ];
    return [
      h("div", { id: "changes", class: "body", tabindex: 0, "aria-live": "polite" }, changes),
      h("div", { class: "buttons" }, buttons),
    ];
  }

  const box = openDialog("correction", t("correctMove", { seq }), (close) => {
    if (!mayCorrect(table)) close();
    else if (proposal?.preview && proposal.preview.request.if_seq < table.game.seq && !confirming) propose(true);
    return h("div", { class: "step" }, proposal ? previewStep(proposal) : editStep());
  });
  showStep();
  const [move] = (await withNotices(() => fetchEvents(table, "moves", seq - 1, 1))) ?? [];
  if (move?.seq === seq) recorded = move.message;
  table.redraw();
}

/** The `request` that this returns makes exactly the previewed correction, or else is refused. @param {Table} table @param {object} body */
async function fetchPreview(table, body) {
  /** @type {GameEvent} */
  const event = await fetchJson(`${table.path}/correct`, { body: { ...body, preview: true }, token: table.me.token });
  const { seq, status, dropped: droppedSeqs = [] } = event;
  const count = droppedSeqs.length;
  const dropped = count > 0 ? await fetchEvents(table, "moves", droppedSeqs[0] - 1, DROPPED_SHOWN) : [];
  const request = { ...body, drop: count > 0, if_seq: seq - 1 };
  return { event, count, dropped, changesStatus: status !== table.game.status, request };
}

/** @param {Table} table @param {Corrections} corrections @param {Preview} preview */
function describe(table, corrections, { event, count, dropped, changesStatus }) {
  const rows = dropped.map((move) => {
    const seat = move.type === corrections.eventType && move.seat;
    const text = seat ? [h("bdi", {}, playerName(table.game, seat)), corrections.picture(move)] : move.message;
    return h("li", {}, h("span", { class: "seq" }, move.seq), text);
  });
  const more = count > rows.length && h("li", {}, t("more", { count: count - rows.length }));
  return [
    changesStatus && h("p", { class: "news" }, t(event.status === "finished" ? "ends" : "goesOn")),
    count > 0 && h("p", { class: "warning" }, t("drops", { count })),
    corrections.effect(event, table),
    count > 0 && [h("h3", {}, t("droppedMoves")), h("ol", { class: "rows" }, rows, more)],
  ];
}
