import { setErrorExplainer } from "../../../dialogs/notice.js";
import { $, render } from "../../../dom.js";
import { movesSince } from "../../../events.js";
import { millisecondsUntil } from "../../../live/clock.js";
import { t } from "../words.js";

const URGENT_SECONDS = 5;

/** Returns the function that draws the turn's timer. @param {TablePage} table */
export function countdown(table) {
  let nextTick = 0;
  let wasUrgent = true;

  setErrorExplainer(({ code }) => {
    const timedOut = code === "stale_seq" && movesSince(table.events, 0).pop()?.timed_out;
    return timedOut ? t("tooLate") : undefined;
  });

  $("resume-timer").addEventListener("click", () => table.busy || table.move("timer", { paused: false }));

  return function draw() {
    const { timer, timer_state, turn, status } = table.game;
    const stopped = timer_state === "paused" ? t("timerPaused") : timer_state === "resting" && t("timerRests");
    clearTimeout(nextTick);
    $("timer").hidden = !timer || status !== "playing";
    $("resume-timer").hidden = !(stopped && (table.me.host || table.me.seat));
    if (!timer) return;
    const left = turn?.deadline ? Math.max(0, millisecondsUntil(turn.deadline)) : 0;
    const seconds = Math.min(Math.ceil(left / 1000), timer.seconds);
    const urgent = Boolean(turn?.deadline) && seconds <= URGENT_SECONDS;
    const time = seconds ? formatDuration(seconds) : undefined;
    const words = urgent && !time ? t("timeUp") : stopped || (table.ui.wording?.(table).timer?.(time) ?? time);
    render($("countdown"), words);
    $("countdown").style.setProperty("--left", `${(100 * seconds) / timer.seconds}%`);
    $("countdown").classList.toggle("urgent", urgent);
    // A screen reader is silent on a `timer`, so whoever must act gets one warning.
    if (urgent && !wasUrgent && table.me.seat === turn?.seat) render($("announcement"), words);
    wasUrgent = seconds <= URGENT_SECONDS;
    if (left) nextTick = setTimeout(draw, (left % 1000) + 1);
  };
}

/** Gives 0:07, 12:00 or 24:00:00. @param {number} seconds */
export function formatDuration(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor).slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}
