// The chosen game's part of the form: its own fields, its rules, whether it is played with real pieces, and its timer.

import { h } from "../dom.js";
import { field, fieldset, numberInput, radios } from "../form/controls.js";
import { translator } from "../language.js";
import { redraw, rulebooks, setups } from "./page.js";
import { effectiveRules, presetDraft, rulesField } from "./rules.js";

const MAX_TIMER_SECONDS = 86_400;

const t = translator({
  seconds: ["Seconds for a turn (empty: no timer)", "每次限时秒数（不填则不限时）"],
  timeUp: ["When a player's time is up", "玩家超时后"],
  drawn: ["On screen", "线上"],
  drawnHint: ["The server draws, and anyone can check it.", "由服务器随机，人人可验证。"],
  real: ["Real ones", "实物"],
  realHint: ["The host taps in what fell.", "主持人录入桌上的结果。"],
});

/** @param {SetupDraft} draft */
function chosenGame({ game, games, source }) {
  const [setup, rulebook] = [setups[game], rulebooks[game]];
  games[game] ??= presetDraft(rulebook.presets[0]);
  // A table with real pieces has no timer.
  const timeouts = setup.pieces && source === "table" ? undefined : setup.timeouts?.();
  return { setup, rulebook, gameDraft: games[game], rules: effectiveRules(setup, games[game]), timeouts };
}

/**
 * @param {SetupDraft} draft
 * @param {Headcount | undefined} headcount It is missing while the list is being read.
 * @param {Child} [morePrizes] These fields come before the estimate.
 */
export function gameFields(draft, headcount, morePrizes) {
  const { setup, rulebook, gameDraft, rules, timeouts } = chosenGame(draft);
  const sources = [
    { value: "server", name: t("drawn"), description: t("drawnHint") },
    { value: "table", name: t("real"), description: t("realHint") },
  ];
  const source = radios("sources", sources, draft.source, (source) => Object.assign(draft, { source }));
  return h(
    "div",
    { key: draft.game, class: "contents" },
    setup.fields(gameDraft, rulebook),
    morePrizes,
    setup.estimate?.(gameDraft, rulebook, redraw, headcount && { ...headcount, rules }),
    rulesField(setup, gameDraft, rulebook),
    setup.pieces && fieldset(setup.pieces(), {}, source),
    timeouts && timerFields(draft.timer, timeouts),
  );
}

/** @param {SetupDraft} draft */
export function gameBody(draft) {
  const { setup, gameDraft, rules, timeouts } = chosenGame(draft);
  const { seconds, action } = draft.timer;
  // biome-ignore lint/suspicious/noThenProperty: This is the API's name for it.
  const timer = seconds && timeouts ? { seconds: Number(seconds), then: action } : undefined;
  return { rules, source: setup.pieces && draft.source, timer, ...setup.body(gameDraft) };
}

/** @param {SetupDraft["timer"]} timer @param {{ value: string, name: string }[]} actions */
function timerFields(timer, actions) {
  const onSelect = (/** @type {string} */ action) => Object.assign(timer, { action });
  return [
    field(t("seconds"), numberInput(timer, "seconds", { id: "seconds", max: MAX_TIMER_SECONDS }), "/timer"),
    timer.seconds !== "" &&
      fieldset(t("timeUp"), {}, radios("timeouts", actions, timer.action ?? actions[0].value, onSelect)),
  ];
}
