// What this browser remembers. Some private modes forbid storage, and the page works without it.

/** @typedef {{ id: string, game: string, title: string | null, created_at: string }} Hosted */

/** @param {"localStorage" | "sessionStorage"} area */
function jsonStore(area) {
  return {
    /** @param {string} key */
    get(key) {
      try {
        return JSON.parse(window[area].getItem(`jinhua:${key}`) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {unknown} value */
    set(key, value) {
      try {
        window[area].setItem(`jinhua:${key}`, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
    /** @param {string} key */
    remove(key) {
      if (this.get(key) !== null) window[area].removeItem(`jinhua:${key}`);
    },
    /** @param {string} prefix */
    valuesUnder(prefix) {
      try {
        const keys = Object.keys(window[area]).filter((key) => key.startsWith(`jinhua:${prefix}`));
        return keys.map((key) => this.get(key.slice("jinhua:".length))).filter(Boolean);
      } catch {
        return [];
      }
    },
  };
}

export const localStore = jsonStore("localStorage");
export const sessionStore = jsonStore("sessionStorage");

/** @returns {(Hosted & { token: string, former?: string })[]} */
export const hostedGames = () => localStore.get("hosted") ?? [];

/** @param {string} id */
export const hostedGame = (id) => hostedGames().find((each) => each.id === id);

/** @param {string} id */
const otherGames = (id) => hostedGames().filter((each) => each.id !== id);

/** @param {Hosted} hosted @param {string | undefined} token */
export function rememberHosted({ id, game, title, created_at }, token) {
  localStore.set("hosted", [{ ...hostedGame(id), id, game, title, created_at, token }, ...otherGames(id)]);
}

/** The former token is how another tab finds that this is its own. @param {string} id @param {string} former @param {string} token */
export function replaceHostedToken(id, former, token) {
  localStore.set(
    "hosted",
    hostedGames().map((each) => (each.id === id ? { ...each, token, former } : each)),
  );
}

/** Also forgets the tab's copy of the token, with which Back would make the visitor the host again. @param {string} id */
export function forgetHosted(id) {
  localStore.set("hosted", otherGames(id));
  localStore.set(`replacing:${id}`, null);
  sessionStore.set(id, null);
}

/** @returns {{ id: string, title: string | null, created_at: string, token: string }[]} */
export const hostedParties = () => localStore.get("parties") ?? [];

/** @param {string} id */
const otherParties = (id) => hostedParties().filter((each) => each.id !== id);

/** Returns false if the browser would not store it. @param {Omit<Hosted, "game">} party @param {string} token */
export function rememberParty({ id, title, created_at }, token) {
  return localStore.set("parties", [{ id, title, created_at, token }, ...otherParties(id)]);
}

/** @param {string} id */
export function forgetParty(id) {
  localStore.set("parties", otherParties(id));
  sessionStore.set(`organiser:${id}`, null);
}
