// @ts-nocheck
// The controls for a game's house rules, built from what GET /rules says of each option.

import { fill, h } from "../../dom.js";
import { t } from "./words.js";

/** The controls edit `rules` in place. */
export function optionFields(rulebook, rules) {
  return rulebook.options.map((option) =>
    h(
      "fieldset",
      { class: "option" },
      h("legend", {}, option.name),
      option.kind !== "flag" && h("p", { class: "hint" }, option.description),
      CONTROLS[option.kind]?.(option, rules, rulebook),
    ),
  );
}

const CONTROLS = {
  choice: ({ option, name, values }, rules) =>
    h(
      "select",
      { "aria-label": name, onchange: ({ target }) => (rules[option] = values[target.selectedIndex].value) },
      values.map(({ value, name }) => h("option", { selected: value === rules[option] }, name)),
    ),

  flag: ({ option, description }, rules) => checkbox(description, rules[option], (on) => (rules[option] = on)),

  set: ({ option, values }, rules) =>
    values.map(({ value, name }) =>
      checkbox(name, rules[option].includes(value), (on) => (rules[option] = toggled(rules[option], value, on))),
    ),

  number: ({ option, name }, rules) =>
    h("input", {
      type: "number",
      min: 1,
      "aria-label": name,
      value: rules[option],
      oninput: ({ target }) => (rules[option] = target.value || null),
    }),

  ranking({ option, values }, rules, rulebook) {
    const list = h("ol", { class: "rows" });
    const allNeeded = rulebook.presets.every((preset) => preset.rules[option].length === values.length);
    const change = (ranked) => {
      rules[option] = ranked;
      draw();
    };
    const row = ({ value, name }) => {
      const [ranked, id] = [rules[option], `${option}-${value}`];
      const place = ranked.indexOf(value);
      const raised = [...ranked.slice(0, place - 1), value, ranked[place - 1], ...ranked.slice(place + 1)];
      const up = { type: "button", id: `${id}-up`, "aria-label": t("moveUp", { name }), "aria-disabled": String(place < 1) };
      return h(
        "li",
        {},
        allNeeded ? h("span", {}, name) : checkbox(name, place >= 0, (on) => change(toggled(ranked, value, on)), id),
        h("button", { ...up, onclick: () => place > 0 && change(raised) }, "↑"),
      );
    };
    const draw = () => {
      const ranked = rules[option].map((value) => values.find((each) => each.value === value));
      fill(list, [...ranked, ...values.filter((each) => !ranked.includes(each))].map(row));
    };
    draw();
    return list;
  },
};

function checkbox(label, checked, onChange, id) {
  const box = h("input", { type: "checkbox", id, checked, onchange: () => onChange(box.checked) });
  return h("label", { class: "check" }, box, label);
}

function toggled(list, value, on) {
  return on ? [...list, value] : list.filter((each) => each !== value);
}
