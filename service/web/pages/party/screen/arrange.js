// How tiles fill a wall. Lengths are in rem, and a tile's are those at scale 1, the smallest that is legible.

/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Size & { largest: number }} Shape `largest` is the scale beyond which a tile does not grow. */

/**
 * On the fewest pages, evenly filled, and then as large as can be.
 * @param {number} count
 * @param {Size} wall
 * @param {Shape} tile
 */
export function arrange(count, wall, tile) {
  const [across, down] = [wall.width / tile.width, wall.height / tile.height];
  const pages = Math.ceil(count / (whole(across) * whole(down))) || 1;
  const perPage = Math.ceil(count / pages) || 1;
  const grids = Array.from({ length: Math.min(perPage, whole(across)) }, (_, fewer) => {
    const columns = fewer + 1;
    const rows = Math.ceil(perPage / columns);
    return { columns, rows, scale: Math.min(across / columns, down / rows, tile.largest) };
  });
  const grid = grids.reduce((best, each) => (each.scale > best.scale ? each : best));
  return { ...grid, scale: Math.max(1, grid.scale), pages, perPage };
}

/** @param {number} tiles */
const whole = (tiles) => Math.max(1, Math.floor(tiles));
