import assert from "node:assert/strict";
import { test } from "node:test";
import { applyPatch, wholeViews } from "../../service/web/live/patches.js";

for (const [name, value, patch, expected] of [
  ["an object is patched by key", { a: 1, b: { c: 2, d: 3 } }, { b: { d: 4 } }, { a: 1, b: { c: 2, d: 4 } }],
  ["an array is patched by index", [{ a: 1, b: 2 }, 5], { 0: { b: 3 } }, [{ a: 1, b: 3 }, 5]],
  ["an array replaces", { a: [1, 2, 3] }, { a: [9] }, { a: [9] }],
  ["null is a value", { a: { b: 1 } }, { a: null }, { a: null }],
  ["an object replaces null", { a: null }, { a: { b: 1 }, c: {} }, { a: { b: 1 }, c: {} }],
]) {
  test(name, () => assert.deepEqual(applyPatch(value, patch), expected));
}

test("a page's change to one view does not reach the next", async () => {
  const views = wholeViews([
    { game: { seq: 1, title: "Ours" }, results: { seq: 1 }, events: [1] },
    { patch: { game: { seq: 2 } }, events: [2] },
  ]);
  (await views.next()).value.game.title = "Changed";
  assert.deepEqual((await views.next()).value, { game: { seq: 2, title: "Ours" }, results: { seq: 1 }, events: [2] });
});
