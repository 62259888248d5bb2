// Bundles the pages into service/web/dist. With --check, it only fails if that folder is out of date.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { GAMES } from "../service/web/games/index.js";

const WEB = fileURLToPath(new URL("../service/web", import.meta.url));
const DIST = join(WEB, "dist");
const { browsers } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url)));
const GAME_PARTS = ["setup", "table"];

/** Maps each source that a page may name to its bundle. */
const manifest = {};
/** Maps the name of each file in dist to its content. */
const files = new Map();

async function bundle(entryPoints, options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: WEB,
    entryPoints,
    outdir: DIST,
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    loader: { ".svg": "file" },
    target: Object.entries(browsers).map(([name, version]) => name.replace("safari_", "") + version),
    format: "esm",
    charset: "utf8",
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    ...options,
  });
  for (const { path, contents } of outputFiles) files.set(basename(path), Buffer.from(contents));
  for (const [path, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
    manifest[entryPoint ?? Object.keys(inputs)[0]] = basename(path);
  }
}

/** Makes the modules "#games/setup" and "#games/table", which games/parts.d.ts describes. */
const gameParts = {
  name: "games",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^#games\// }, ({ path }) => ({ path: basename(path), namespace: "games" }));
    onLoad({ filter: /./, namespace: "games" }, ({ path: part }) => {
      const imports = GAMES.map((game) => `import ${game} from "./games/${game}/${part}.js";`);
      const parts = GAMES.map((game) => `${game}: { ui: ${game}, styles: "${manifest[`games/${game}/${part}.css`]}" }`);
      return { contents: `${imports.join("")} export default { ${parts} };`, resolveDir: WEB };
    });
  },
};

/** A page is a folder with an index.css, an index.html and a script that is named after the folder. */
function findPages(folder) {
  const entries = readdirSync(join(WEB, folder), { withFileTypes: true });
  const below = entries
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => findPages(posix.join(folder, name)));
  return existsSync(join(WEB, folder, "index.css")) ? [folder, ...below] : below;
}

const pages = findPages("pages");
const named = (path) => ({ in: path, out: basename(dirname(path)) });

await bundle(["icon.svg", "browser-check.js", "pages/docs/docs.js"], { loader: { ".svg": "copy", ".js": "copy" } });
await bundle([
  "guide.css",
  ...pages.map((page) => named(`${page}/index.css`)),
  ...GAMES.flatMap((game) => GAME_PARTS.map((part) => named(`games/${game}/${part}.css`))),
]);
await bundle(
  pages.map((page) => `${page}/${basename(page)}.js`),
  { plugins: [gameParts] },
);
files.set("manifest.json", Buffer.from(`${JSON.stringify(manifest, Object.keys(manifest).sort(), 2)}\n`));

if (process.argv.includes("--check")) {
  const names = readdirSync(DIST);
  if (names.length !== files.size || names.some((name) => !files.get(name)?.equals(readFileSync(join(DIST, name))))) {
    console.error("service/web/dist is out of date. Run `npm run build`.");
    process.exitCode = 1;
  }
} else {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  for (const [name, content] of files) writeFileSync(join(DIST, name), content);
}
