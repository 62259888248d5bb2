// @ts-nocheck
// What this browser remembers. Some private modes forbid storage, and the page works without it.

function shelf(area) {
  return {
    get(key) {
      try {
        return JSON.parse(window[area].getItem(`jinhua:${key}`));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        window[area].setItem(`jinhua:${key}`, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const browser = shelf("localStorage");
export const tab = shelf("sessionStorage");

export const hostedGames = () => browser.get("hosted") ?? [];

export function rememberHosted({ id, game, title, created_at }, token) {
  const others = hostedGames().filter((each) => each.id !== id);
  browser.set("hosted", [{ id, game, title, created_at, token }, ...others]);
}

export function forgetHosted(id) {
  browser.set("hosted", hostedGames().filter((each) => each.id !== id));
}
