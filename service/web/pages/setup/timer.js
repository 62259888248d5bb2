// The field of the turn timer.

/** @import { GameSetup } from "../../games/setup.js" */
/** @typedef {{ seconds: string, action?: string }} Timer */

import { h } from "../../dom.js";
import { radios } from "../../form/controls.js";
import { t } from "./words.js";

const A_DAY = 86_400;

/** It edits `timer` in place. @param {Timer} timer @param {ReturnType<Required<GameSetup>["timeouts"]>} actions */
export function timerField(timer, actions) {
  const limits = { type: "number", min: 1, max: A_DAY, inputmode: "numeric" };
  const seconds = h("input", { id: "seconds", ...limits, value: timer.seconds });
  const choices = radios("timeouts", actions, timer.action ?? actions[0].value, (action) =>
    Object.assign(timer, { action }),
  );
  const afterwards = h("fieldset", { hidden: !timer.seconds }, h("legend", {}, t("timeUp")), choices);
  seconds.oninput = () => {
    timer.seconds = seconds.value;
    afterwards.hidden = !seconds.value;
  };
  const label = h("label", { for: seconds.id }, t("seconds"));
  return [h("div", { class: "field", "data-pointer": "/timer" }, label, seconds), afterwards];
}

/** @param {Timer} timer */
// biome-ignore lint/suspicious/noThenProperty: the API's name for it
export const timerBody = ({ seconds, action }) => (seconds ? { seconds: Number(seconds), then: action } : undefined);
