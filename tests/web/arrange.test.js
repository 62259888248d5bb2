import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange } from "../../service/web/pages/party/screen/arrange.js";

const TILE = { width: 10, height: 5, largest: 3 };

test("a few tiles grow, up to their largest", () => {
  const wall = { width: 40, height: 20 };
  assert.deepEqual(arrange(4, wall, TILE), { columns: 2, rows: 2, scale: 2, pages: 1, perPage: 4 });
  assert.equal(arrange(1, wall, TILE).scale, 3);
});

test("one tile too many makes two even pages", () => {
  const { pages, perPage } = arrange(17, { width: 40, height: 20 }, TILE);
  assert.deepEqual([pages, perPage], [2, 9]);
});

test("any number fits on the fewest pages, none of them empty, and no tile shrinks", () => {
  const wall = { width: 53, height: 34 };
  for (let count = 1; count <= 300; count++) {
    const { columns, rows, scale, pages, perPage } = arrange(count, wall, TILE);
    assert.equal(pages, Math.ceil(count / (5 * 6)));
    assert.ok((pages - 1) * perPage < count && count <= pages * perPage && perPage <= columns * rows);
    assert.ok(scale >= 1 && columns * scale * TILE.width < 53.01 && rows * scale * TILE.height < 34.01);
  }
});

test("a wall with no tiles, or no room, still has a page", () => {
  assert.equal(arrange(0, { width: 40, height: 20 }, TILE).pages, 1);
  assert.deepEqual(arrange(2, { width: 0, height: 0 }, TILE), { columns: 1, rows: 1, scale: 1, pages: 2, perPage: 1 });
});
