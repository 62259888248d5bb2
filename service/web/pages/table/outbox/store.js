// Stores one game's waiting moves. Each has a key of its own, so that two tabs never overwrite each other's.

import { localStore } from "../../../storage.js";

/** @param {string} gameId @param {() => void} onChange Is called when another tab has changed the moves. */
export function outboxStore(gameId, onChange) {
  const prefix = `outbox:${gameId}:`;
  /** These are the moves that a full or blocked storage has refused. @type {Map<string, WaitingMove>} */
  const unsaved = new Map();

  addEventListener("storage", ({ key }) => key?.includes(prefix) && onChange());

  return {
    /** @returns {WaitingMove[]} */
    list() {
      const saved = localStore.valuesUnder(prefix).filter(({ id }) => !unsaved.has(id));
      return [...saved, ...unsaved.values()].sort((a, b) => a.order - b.order || a.id.localeCompare(b.id));
    },
    /** @param {WaitingMove} move */
    put(move) {
      if (localStore.set(prefix + move.id, move)) unsaved.delete(move.id);
      else unsaved.set(move.id, move);
    },
    /** @param {WaitingMove} move */
    remove({ id }) {
      unsaved.delete(id);
      localStore.remove(prefix + id);
    },
    isDurable: () => unsaved.size === 0,
  };
}
