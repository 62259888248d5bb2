// San Zhang on the table page.

import { h } from "../../dom.js";
import { winnersPanel } from "../../pieces/panels.js";
import { joinList, playerName } from "../../players.js";
import { projectorAddress } from "../../share.js";
import { openChipsDialog } from "./chips-dialog.js";
import { bettingControls } from "./controls.js";
import { agreementPanel, describeSecrecy } from "./reveal.js";
import { currentHand, isInHand, signed } from "./selectors.js";
import { sitOutButton } from "./sitting-out.js";
import { lastAction, tableView } from "./table-view.js";
import { t } from "./words.js";

/** @type {Column<SanZhangFields>["cell"]} */
const netCell = ({ net }) => h("b", { class: net > 0 && "up" }, signed(net));

/** @type {GameTable<SanZhangFields>} */
export default {
  hasSecrets: true,
  controls: bettingControls,

  board(table) {
    const { game, results, me } = table;
    const best = Math.max(1, ...results.players.map(({ net }) => net));
    const leaders = game.status === "finished" ? results.players.filter(({ net }) => net === best) : [];
    const podium = leaders.length > 0 && winnersPanel(table, `${t("mostWon")} · ${signed(best)}`, leaders);
    const terms = !(game.hand && game.status === "playing") && t("onlyAScore") + t("staysSecret");
    const projector = h("a", { class: "button", href: projectorAddress(), target: "_blank" }, t("projector"));
    return {
      caption: caption(table),
      headline: headline(table),
      reminder: game.final ? describeSecrecy(table) : terms,
      scene: [podium, tableView(table), game.hand && lastAction(table)],
      panels: game.final
        ? agreementPanel(table)
        : me.seat && h("div", { class: "buttons" }, sitOutButton(table), projector),
      winners: leaders.map(({ seat }) => ({ seat, title: t("mostWon") })),
      columns: [
        { heading: t("net"), score: ({ net }) => net, cell: netCell },
        { heading: t("chips"), score: ({ chips }) => chips },
        { heading: t("wins"), score: ({ wins }) => wins },
      ],
      facts: [...bettingFacts(table), { term: t("afterwards"), text: t("staysSecret") }],
    };
  },

  hostActions: (table) =>
    /** @type {const} */ (["give", "take"]).map(
      (way) =>
        table.game.status === "playing" && {
          label: t(`${way}Chips`),
          inMenu: true,
          run: () => openChipsDialog(table, way),
        },
    ),

  seatLimits(table) {
    const { full, sitting_out } = table.game;
    const dealtIn = currentHand(table)?.seats;
    const locked = dealtIn && {
      claiming: dealtIn.map(({ seat }) => seat),
      hint: t("mustWait"),
      orderHint: t("saveLater"),
      claimHint: (/** @type {string} */ name) => t("queued", { name }),
    };
    return { noJoining: full, locked, sittingOut: sitting_out.map(({ seat }) => seat) };
  },

  wording: (table) => ({
    sheet: t("sheet"),
    seatLink: t("seatHint"),
    awayQuestion: (seat) =>
      isInHand(table, seat) && t("awaySure", { name: playerName(table.game, seat), dealt: table.game.dealt }),
    endWarning: currentHand(table) && t("calledOff"),
    timer: (time) => (time ? t("foldsIn", { time }) : t("timerWaits")),
  }),
};

/** @param {SanZhangTable} table */
function caption({ game }) {
  if (game.status === "finished") return t("handsPlayed", game);
  const { turn, betting } = game;
  const round = turn?.last_round ? h("strong", {}, t("lastRound")) : turn && t("roundOf", { ...betting, ...turn });
  return game.dealt > 0 && [t(game.deals ? "handOf" : "handNumber", game), round && [" · ", round]];
}

/** @param {SanZhangTable} table */
function headline({ game, me }) {
  const { turn, hand } = game;
  if (turn) return turn.seat === me.seat ? t("yourTurn") : turn.prompt;
  if (!hand?.win) return t("noDealYet");
  const won = { names: joinList(hand.winners.map((seat) => playerName(game, seat))), pot: hand.win.pot };
  if (hand.winners.length > 1) return t("split", won);
  return t(hand.winners[0] === me.seat ? "youTake" : "takes", won);
}

/** @param {SanZhangTable} table */
function bettingFacts({ game, rulebook }) {
  return rulebook.betting.flatMap(({ option, name }) => {
    const value = Object(game.betting)[option];
    return value ? { term: name, text: option.endsWith("_factor") ? `×${value}` : String(value) } : [];
  });
}
