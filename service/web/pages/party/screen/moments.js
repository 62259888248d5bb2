// A moment for each new 状元 in the room.

/** @import { Replies } from "../../../types.js" */
/** @import { Party } from "../overview.js" */
/** @typedef {Replies["TableChampion"] & { table: string, game: string }} Roll */

const ALONE_MS = 7000;
const HURRIED_MS = 3000;
const MOST_WAITING = 4;

/** A correction keeps a roll's `seq`. @param {Roll} roll */
const identity = ({ game, seq, dice }) => `${game} ${seq} ${dice}`;

/** Each roll that holds a 状元, the room's best first. @param {Party} party */
function standing({ best, tables }) {
  const champions = tables.flatMap(({ champion, table, game }) => (champion ? [{ ...champion, table, game }] : []));
  return new Map([...best, ...champions].map((roll) => [identity(roll), roll]));
}

/**
 * Returns the function that is told of each change in the party.
 * @param {(roll: Roll | undefined) => void} show
 */
export function moments(show) {
  /** Each table's `seq` when it was last seen. An undo brings back a 状元 from before that. @type {Map<string, number>} */
  let seen;
  /** @type {Roll[]} */
  let waiting = [];
  /** @type {Roll | undefined} */
  let shown;
  let shownAt = 0;
  let timer = 0;

  function next() {
    shown = waiting.shift();
    shownAt = performance.now();
    show(shown);
    schedule();
  }

  function schedule() {
    clearTimeout(timer);
    if (shown) timer = setTimeout(next, shownAt + (waiting.length ? HURRIED_MS : ALONE_MS) - performance.now());
  }

  return (/** @type {Party} */ party) => {
    const rolls = standing(party);
    const stands = (/** @type {Roll} */ roll) => rolls.has(identity(roll));
    const fresh = [...rolls.values()].filter(({ game, seq }) => seen && seq > (seen.get(game) ?? 0));
    seen = new Map(party.tables.map(({ game, seq }) => [game, seq]));
    const queue = [...waiting.filter(stands), ...fresh];
    // If there are too many, the best are kept, in the order in which they came.
    const due = new Set(queue.map(identity));
    const kept = [...rolls.keys()].filter((roll) => due.has(roll)).slice(0, MOST_WAITING);
    waiting = queue.filter((roll) => kept.includes(identity(roll)));
    if (shown ? stands(shown) : waiting.length === 0) schedule();
    else next();
  };
}
