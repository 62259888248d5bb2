// Turns a stream of a view and its patches back into whole views. docs/api.md has the format.

/** @param {unknown} value */
const isContainer = (value) => typeof value === "object" && value !== null;

/** Returns the patched value, and changes neither argument. @param {any} value @param {any} patch @returns {any} */
export function applyPatch(value, patch) {
  if (!isContainer(value) || !isContainer(patch) || Array.isArray(patch)) return patch;
  /** @type {any} */
  const patched = Array.isArray(value) ? [...value] : { ...value };
  for (const [key, change] of Object.entries(patch)) patched[key] = applyPatch(patched[key], change);
  return patched;
}

/** @param {AsyncIterable<any>} messages @returns {AsyncGenerator<View>} */
export async function* wholeViews(messages) {
  let held = "null";
  for await (const { patch, ...message } of messages) {
    const view = patch ? { ...message, ...applyPatch(JSON.parse(held), patch) } : message;
    // It is held as text, so that a page may change the view that it gets.
    held = JSON.stringify({ game: view.game, results: view.results });
    yield view;
  }
}
