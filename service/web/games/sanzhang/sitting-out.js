// A player leaves the table and comes back, without the host.

import { askToConfirm } from "../../dialogs/dialog.js";
import { button } from "../../dom.js";
import { isInHand, whyLeftOut } from "./selectors.js";
import { t } from "./words.js";

/** Says how this visitor came to sit out, if they may come back by themselves. @param {SanZhangTable} table */
export const ownAbsence = ({ game, me }) => game.sitting_out.find(({ seat }) => seat === me.seat);

/** @param {SanZhangTable} table */
export const comeBack = (table) =>
  table.move(`players/${table.me.seat}`, { away: false }, { method: "PATCH", token: table.me.seatToken });

/** @param {SanZhangTable} table */
export function sitOutButton(table) {
  const isPresent = table.game.status === "playing" && whyLeftOut(table, table.me.seat) !== "away";
  return isPresent && button({ id: "sit-out", onclick: () => sitOut(table) }, t("sitOut"));
}

/** @param {SanZhangTable} table */
async function sitOut(table) {
  const [{ seq, dealt }, { seat, seatToken }] = [table.game, table.me];
  if (!(await askToConfirm(t(isInHand(table, seat) ? "sitOutFolds" : "sitOutSure"), t("sitOut")))) return;
  // A hand that is dealt meanwhile must not be folded unasked.
  const stillValid = () => table.game.dealt === dealt || !isInHand(table, seat);
  const options = { method: "PATCH", token: seatToken, stillValid };
  if (await table.move(`players/${seat}`, { away: true, if_seq: seq }, options)) scrollTo(0, 0);
}
