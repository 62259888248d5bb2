/** A table whose timer rests or is paused may be waiting for somebody who has left. @param {PartyTable} table */
export const isTimerStopped = ({ timer_state }) => timer_state === "resting" || timer_state === "paused";
