// A player's own cards and buttons. Each button has its place, and leaves it empty while its action is not open.

import { h } from "../../dom.js";
import { openCompare, openRaise } from "./bet-dialogs.js";
import { guardedButtons } from "./guarded-button.js";
import { meaningOf, sendAct, sendDeal } from "./moves.js";
import { ownCards } from "./own-cards.js";
import { revealButton } from "./reveal.js";
import { currentHand, holdingOf, isLive, offerOf, offersDeal, priceAt, recordOf, whyLeftOut } from "./selectors.js";
import { comeBack, ownAbsence } from "./sitting-out.js";
import { t } from "./words.js";

const ACTIONS = /** @type {const} */ (["fold", "look", "all_in", "compare", "raise", "call"]);
// Everybody gets a moment to see how the hand was won, and a waiting guest to take their seat.
const BEFORE_DEAL_MS = 1500;

/** @param {SanZhangTable} table @returns {() => Controls} */
export function bettingControls(table) {
  const guarded = guardedButtons(table);

  /** @param {(typeof ACTIONS)[number]} action */
  function actionButton(action) {
    const meaning = meaningOf(table, { action });
    const openDialog = action === "raise" ? openRaise : action === "compare" && openCompare;
    const onclick = () => (openDialog ? openDialog(table) : sendAct(table, { action }));
    const look = { id: action, class: action === "call" && "primary", hidden: !meaning };
    return guarded(look, { label: t(action), note: describeCost(table, action), meaning, onclick });
  }

  function dealButton() {
    const meaning = offersDeal(table) ? `after ${table.game.dealt}` : undefined;
    const face = { label: t("deal"), note: t("ante", table.game.betting), meaning, delayMs: BEFORE_DEAL_MS };
    return guarded({ id: "deal", class: "primary", hidden: !meaning }, { ...face, onclick: () => sendDeal(table) });
  }

  function backButton() {
    const meaning = ownAbsence(table) && "away";
    const face = { label: t("comeBack"), meaning, onclick: () => comeBack(table) };
    return guarded({ id: "come-back", class: "primary", hidden: !meaning }, face);
  }

  return () => {
    const { game, me } = table;
    const betting = h(
      "div",
      { id: "betting", class: me.seat && "seated", hidden: game.status !== "playing" || !(me.seat || me.host) },
      ownCards(table, "own-cards"),
      ACTIONS.map(actionButton),
      dealButton(),
      backButton(),
      h("p", { id: "advice" }, advice(table)),
    );
    return { buttons: [betting, revealButton(table)], layout: betting.hidden ? undefined : "betting" };
  };
}

/** @param {SanZhangTable} table @param {string} action */
function describeCost(table, action) {
  const { price, min } = offerOf(table, action) ?? {};
  const { betting } = table.game;
  if (action === "look") return betting.seen_factor > 1 && t("thenPay", betting);
  if (min) return t("payFrom", { price: priceAt(table, min) });
  return price !== undefined && t("pay", { price });
}

/** Says why there is nothing to call or deal. @param {SanZhangTable} table */
function advice(table) {
  if (offerOf(table, "all_in")) return t("allInHint");
  if (offersDeal(table) || offerOf(table, "call")) return undefined;
  const [hand, { seat }] = [currentHand(table), table.me];
  const [holding, leftOut] = [hand && holdingOf(table, seat), seat && whyLeftOut(table, seat)];
  const absence = ownAbsence(table);
  if (hand && isLive(holding)) {
    const price = priceAt(table, hand.stake);
    return t(price > recordOf(table, seat).chips ? "cannotCall" : "notYourTurn", { price });
  }
  if (absence) return t(absence.timed_out ? "youTimedOut" : "youSitOut");
  if (leftOut) return t(leftOut === "away" ? "youAreAway" : "youAreBroke");
  if (holding) return t("youAreOut");
  return hand ? Boolean(seat) && t("youWait") : t("tooFew");
}
