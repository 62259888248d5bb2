// Fails if the pages use anything that one of the oldest supported browsers lacks, going by MDN's data.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { generate, parse, walk } from "css-tree";
import ts from "typescript";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");
const { browsers } = require("../package.json");

/** The pages work without these, for the reason given. */
const OPTIONAL = [
  ["They only tint or trim the browser's own controls.", /^(accent-color|color-scheme|scrollbar-|forced-color-adjust)/],
  ["A phone has no use for them.", /^(cursor|resize)/],
  ["The browser then uses its own focus ring, paper and pull to refresh.", /^(:focus-visible|@page|size$|overscroll-)/],
  ["The browser takes the next font in the list.", /^font-family: /],
  ["It is Firefox's older name for print-color-adjust.", /^color-adjust/],
  ["base.css falls back on word-break.", /^overflow-wrap: anywhere/],
  ["dialogs/dialog.js imitates a dialog.", /^(HTMLDialogElement\.(showModal|open|close)$|:backdrop)/],
  ["The big screen then has no button for it, and may go to sleep.", /fullscreen|wakeLock/i],
];

/** Names the browsers that lack a feature, unless `hasAlias` finds it written under the name that they know. */
function lacking(feature, hasAlias) {
  const has = ([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some((support) => {
      const { version_added: added, version_removed: removed, flags, prefix, alternative_name: alias } = support;
      const version = (text) => Number.parseFloat(String(text).replace("≤", ""));
      const named = !(prefix || alias) || hasAlias?.(prefix, alias);
      return named && !flags && version(added) <= oldest && !(version(removed) <= oldest);
    });
  return Object.entries(browsers).flatMap((browser) => (has(browser) ? [] : [browser.join(" ")]));
}

function fault(where, name, feature, hasAlias) {
  const isOptional = OPTIONAL.some(([, names]) => names.test(name));
  const without = feature?.__compat && !isOptional ? lacking(feature, hasAlias) : [];
  return without.length ? [`${where}: ${name} is not in ${without.join(", ")}`] : [];
}

/** Finds a feature by its name anywhere below `tree`, at the least depth. */
function below(tree, name) {
  for (let level = [tree]; level.length; ) {
    const found = level.find((each) => Object.hasOwn(each, name));
    if (found) return found[name];
    level = level.flatMap((each) =>
      Object.entries(each).flatMap(([key, value]) => (key === "__compat" ? [] : [value])),
    );
  }
}

function unitFeature(unit) {
  const size = { d: "dynamic", l: "large", s: "small" }[unit.match(/^([dls])v/)?.[1]];
  if (size) return css.types.length[`viewport_percentage_units_${size}`];
  return unit.startsWith("cq") ? css.types.length.container_query_length_units : css.types.length[unit];
}

export function checkStyles(file, text) {
  const faults = [];
  walk(parse(text, { parseCustomProperty: true }), {
    enter(node) {
      const { type, name } = node;
      const check = (...what) => faults.push(...fault(file, ...what));
      const declares = (test) => this.block?.children.some((each) => each.type === "Declaration" && test(each));
      // A rule under @supports is the author's own test for the feature.
      if (type === "Atrule" && name === "supports") return walk.skip;
      if (type === "Atrule") check(`@${name}`, css["at-rules"][name]);
      if (type === "Feature") check(`@media (${name})`, css["at-rules"].media[name]);
      if (type === "FeatureRange") check(generate(node), css["at-rules"].media.range_syntax);
      if (type.startsWith("Pseudo") && !name.startsWith("-")) check(`:${name}`, css.selectors[name]);
      if (type === "Nth" && node.selector) check(generate(node), css.selectors["nth-child"].of_syntax);
      if (type === "Dimension") check(node.unit, unitFeature(node.unit));
      if (type === "Function") check(`${name}()`, below(css.types, name));
      if (type === "Declaration") {
        const hasAlias = (prefix, alias) => declares(({ property }) => property === (alias ?? prefix + node.property));
        check(node.property, css.properties[node.property], hasAlias);
      }
      if (type === "Identifier" && this.declaration && !this.function) {
        const { property } = this.declaration;
        const feature = css.properties[property];
        // Grids had `start` and `end` years before flexible boxes did, and MDN gives the later versions.
        const alignsGrid =
          /^(start|end)$/.test(name) && declares((each) => /^display:(inline-)?grid/.test(generate(each)));
        if (feature && !alignsGrid && !lacking(feature).length) check(`${property}: ${name}`, feature[name]);
      }
    },
  });
  return [...new Set(faults)];
}

/** Finds MDN's entries for a name that TypeScript has resolved to its own library. */
function scriptFeature(checker, node, symbol) {
  const { name } = symbol;
  const declared = symbol.declarations.map(({ parent }) => parent.name?.text).filter(Boolean);
  const ancestry = (type) => [type.symbol?.name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(ancestry)];
  // MDN lists a mixin's members under each interface that has them, and so the receiver's type counts too.
  const receiver =
    node.parent.name === node && node.parent.expression && checker.getTypeAtLocation(node.parent.expression);
  const received = receiver
    ? [receiver.getNonNullableType()].flatMap((type) => type.types ?? type).flatMap(ancestry)
    : [];
  for (const owner of [...declared, ...received, receiver && node.parent.expression.getText()].filter(Boolean)) {
    const plain = owner.replace(/^Readonly|Constructor$/g, "");
    const members = javascript.builtins[plain] ?? javascript.builtins.Intl[plain] ?? api[plain];
    const feature = members?.[name] ?? members?.[`${name}_static`] ?? members?.[`${name.replace(/^on/, "")}_event`];
    if (feature) return [`${plain}.${name}`, feature];
  }
  return [name, declared.length ? undefined : (javascript.builtins[name] ?? api[name] ?? api.Window[name])];
}

export function checkScripts(files) {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const program = ts.createProgram(files ?? fileNames, { ...options, lib: ["lib.esnext.full.d.ts"] });
  const checker = program.getTypeChecker();
  const faults = [];
  for (const source of program.getSourceFiles().filter((each) => !each.isDeclarationFile)) {
    const visit = (node) => {
      const line = () => source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      const check = (label, feature) =>
        faults.push(...fault(`${relative(ROOT, source.fileName)}:${line()}`, label, feature));
      const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
      if (symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()))) {
        check(...scriptFeature(checker, node, symbol));
      }
      // esbuild rewrites newer syntax, but leaves a newer pattern to fail when it is run.
      if (ts.isRegularExpressionLiteral(node)) {
        if (/\(\?<[=!]/.test(node.text)) check("lookbehind", javascript.regular_expressions.lookbehind_assertion);
        if (/v\w*$/.test(node.text)) check("the v flag", javascript.builtins.RegExp.unicodeSets);
        if (/d\w*$/.test(node.text)) check("the d flag", javascript.builtins.RegExp.hasIndices);
      }
      if (
        ts.isCallExpression(node) &&
        /\.(querySelector(All)?|closest|matches)$|^\$$/.test(node.expression.getText())
      ) {
        for (const [, name] of node.arguments[0].getText().matchAll(/:([a-z-]+)/g))
          check(`:${name}`, css.selectors[name]);
      }
      if (ts.isCallExpression(node) && /addEventListener$/.test(node.expression.getText())) {
        const { options_parameter: listening } = api.EventTarget.addEventListener;
        if (/signal/.test(node.arguments[2]?.getText()))
          check("a listener's signal", listening.options_signal_parameter);
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return faults;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const dist = join(ROOT, "service/web/dist");
  const styles = readdirSync(dist).filter((name) => name.endsWith(".css"));
  const faults = [
    ...styles.flatMap((name) => checkStyles(name, readFileSync(join(dist, name), "utf8"))),
    ...checkScripts(),
  ];
  for (const each of faults) console.error(each);
  process.exitCode = faults.length ? 1 : 0;
}
