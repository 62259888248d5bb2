// Decides which new 状元 to announce, and for how long.

import { ApiError, fetchJson } from "../../../api.js";

const ALONE_MS = 7000;
const QUEUED_MS = 3000;
const MAX_QUEUED = 4;

/** A correction keeps a roll's `seq`, so the dice are part of its key. @param {ChampionRoll} roll */
const keyOf = ({ game, seq, dice }) => `${game} ${seq} ${dice}`;

export class Announcer {
  /** The roll that is being announced. @type {ChampionRoll | undefined} */
  current = undefined;
  startedAt = 0;
  timer = 0;
  /** @type {ChampionRoll[]} */
  queue = [];
  /** Each roll that holds a 状元, with the room's best first. @type {Map<string, ChampionRoll>} */
  rolls = new Map();
  /** Each table's `seq` when it was last seen. @type {Map<string, number> | undefined} */
  seqs = undefined;
  run = Infinity;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {Party} party */
  update({ best, tables, run }) {
    // After a reset, each table counts its moves from the start again.
    if (run > this.run) [this.rolls, this.seqs] = [new Map(), new Map()];
    this.run = run;
    const { rolls: known, seqs } = this;
    const champions = tables.flatMap(({ champion, table, game }) => (champion ? [{ ...champion, table, game }] : []));
    this.rolls = new Map([...best, ...champions].map((roll) => [keyOf(roll), roll]));
    this.seqs = new Map(tables.map(({ game, seq }) => [game, seq]));
    if (!seqs) return;
    const added = [...this.rolls.values()].filter((roll) => !known.has(keyOf(roll)));
    const isNew = (/** @type {ChampionRoll} */ { game, seq }) => seq > (seqs.get(game) ?? 0);
    this.enqueue(added.filter(isNew));
    // An older roll was either corrected into a 状元, or was announced before and has come back after an undo.
    for (const roll of added.filter((each) => !isNew(each))) {
      wasCorrected(roll, seqs.get(roll.game)).then((was) => was && this.enqueue([roll]));
    }
  }

  /** If too many wait, only the best stay, in the order in which they came. @param {ChampionRoll[]} rolls */
  enqueue(rolls) {
    const queue = [...this.queue, ...rolls];
    const queued = new Set(queue.map(keyOf));
    const kept = [...this.rolls.keys()].filter((key) => queued.has(key)).slice(0, MAX_QUEUED);
    this.queue = queue.filter((roll) => kept.includes(keyOf(roll)));
    if (this.current ? this.rolls.has(keyOf(this.current)) : this.queue.length === 0) this.schedule();
    else this.next();
  }

  next() {
    this.current = this.queue.shift();
    this.startedAt = performance.now();
    this.onChange();
    this.schedule();
  }

  schedule() {
    clearTimeout(this.timer);
    const endsAt = this.startedAt + (this.queue.length ? QUEUED_MS : ALONE_MS);
    if (this.current) this.timer = setTimeout(() => this.next(), endsAt - performance.now());
  }
}

/** @param {ChampionRoll} roll @param {number | undefined} since */
async function wasCorrected({ game, seq }, since) {
  /** @type {Partial<Replies["EventPage"]>} */
  const { events = [] } = await fetchJson(`games/${game}/events?after=${since}`).catch(ApiError.from);
  return events.some(({ corrects }) => corrects === seq);
}
