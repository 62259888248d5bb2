import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { checkScripts, checkStyles } from "../../scripts/browsers.js";

const NEWER_STYLES = [
  "a:has(b) { color: red }",
  "li:nth-child(2 of .a) { color: red }",
  "a { translate: 1px }",
  "a { user-select: none }",
  "a { overflow: clip }",
  "a { display: flex; justify-content: end }",
  "a { height: 100dvh }",
  "a { --width: 5cqw }",
  "a { color: color-mix(in srgb, red, blue) }",
  "@container (min-width: 1px) { a { color: red } }",
  "@media (width > 1px) { a { color: red } }",
];
const NEWER_SCRIPTS = [
  "[1].at(-1);",
  "Object.hasOwn({}, 'a');",
  "structuredClone({});",
  "crypto.randomUUID();",
  "AbortSignal.timeout(1);",
  "document.body.inert = true;",
  "document.createElement('form').requestSubmit();",
  "new BroadcastChannel('a');",
  "new Intl.Segmenter();",
  "document.querySelector('a:has(b)');",
  "addEventListener('click', () => {}, { signal: new AbortController().signal });",
  "/(?<=a)b/.test('');",
];

test("each kind of newer style is found, and its older form passes", () => {
  for (const style of NEWER_STYLES) assert.equal(checkStyles("a.css", style).length, 1, style);
  const older = `a:is(b) { display: grid; align-content: start; gap: 1rem; -webkit-user-select: none; user-select: none }
    @supports (height: 1svh) { a { height: 1svh } }`;
  assert.deepEqual(checkStyles("a.css", older), []);
});

test("each kind of newer script is found, and a method of our own with the same name passes", () => {
  const folder = mkdtempSync(join(tmpdir(), "jinhua-"));
  const file = join(folder, "sample.js");
  writeFileSync(file, [...NEWER_SCRIPTS, "({ at() {} }).at(); 'a'.replaceAll('a', 'b');"].join("\n"));
  const found = checkScripts([file]).map((fault) => NEWER_SCRIPTS[fault.match(/\.js:(\d+)/)[1] - 1]);
  rmSync(folder, { recursive: true });
  assert.deepEqual([...new Set(found)], NEWER_SCRIPTS);
});

test("the docs and the pages' warning name the browsers that are checked", () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const { chrome, safari, firefox } = JSON.parse(read("package.json")).browsers;
  for (const path of [
    "README.md",
    "docs/guide/install.md",
    "docs/guide/install.zh.md",
    "service/web/browser-check.js",
  ]) {
    assert.match(read(path), new RegExp(`Chrome ${chrome}\\W+Safari ${safari}\\D+Firefox ${firefox}`), path);
  }
});
