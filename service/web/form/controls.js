// The controls of a form. Each reports on its `input` event, so a form that redraws on that event sees the new value.

import { h, isComposing, render } from "../dom.js";

/** @param {Child} label @param {HTMLElement} control @param {string} [pointer] Its part of the request's body. */
export const field = (label, control, pointer) =>
  h("div", { class: "field", "data-pointer": pointer }, h("label", { for: control.id }, label), control);

/** @param {Child} legend @param {object} attributes @param {Child[]} children */
export const fieldset = (legend, attributes, ...children) =>
  h("fieldset", attributes, h("legend", {}, legend), children);

/** Shows and edits `draft[key]`. @template Draft @param {Draft} draft @param {keyof Draft} key @param {object} attributes */
export function textInput(draft, key, attributes) {
  const oninput = (/** @type {ControlEvent} */ { target }) => Object.assign(Object(draft), { [key]: target.value });
  return h("input", { autocomplete: "off", value: draft[key], oninput, ...attributes });
}

/** @type {typeof textInput} */
export const numberInput = (draft, key, attributes) =>
  textInput(draft, key, { type: "number", inputmode: "numeric", min: 1, ...attributes });

/**
 * @param {string} group
 * @param {{ value: string, name: string, description?: string }[]} options
 * @param {unknown} selected
 * @param {(value: string) => void} onSelect
 */
export function radios(group, options, selected, onSelect) {
  const labels = options.map(({ value, name, description }) => {
    const radio = { type: "radio", name: group, id: `${group}-${value}`, checked: value === selected };
    const text = h("span", {}, h("b", {}, name), description && h("small", {}, description));
    const input = h("input", { ...radio, oninput: () => onSelect(value) });
    return h("label", { class: description ? "described" : undefined }, input, text);
  });
  return h("div", { class: "choices" }, labels);
}

/**
 * @template Value
 * @param {object} attributes
 * @param {{ value: Value, name: string }[]} options
 * @param {unknown} selected
 * @param {(value: Value) => void} onSelect
 */
export function dropDown(attributes, options, selected, onSelect) {
  /** @param {ControlEvent<HTMLSelectElement>} event */
  const oninput = ({ target }) => onSelect(options[target.selectedIndex].value);
  const items = options.map(({ value, name }) => h("option", { selected: value === selected }, name));
  return h("select", { ...attributes, oninput }, items);
}

/** @param {{ checked: boolean } & Record<string, unknown>} attributes @param {(on: boolean) => void} onToggle @param {Child} [label] */
export function checkbox(attributes, onToggle, label) {
  const oninput = (/** @type {ControlEvent} */ { target }) => onToggle(target.checked);
  return h("label", { class: "check" }, h("input", { type: "checkbox", ...attributes, oninput }), label);
}

/** Lets fields redraw themselves in a form that does not, such as a dialog's. @param {() => Child} view */
export function redrawnOnInput(view, attributes = /** @type {object} */ ({ class: "contents" })) {
  const oninput = (/** @type {{ currentTarget: Element }} */ event) => render(event.currentTarget, view());
  return h("div", { ...attributes, oninput }, view());
}

/** Tells a form of a change that none of its controls made. @param {Element} element */
export const dispatchInput = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

/** Little can be changed later, so Enter in a field must not send a form half filled in. @param {HTMLFormElement} form */
export function enterMovesOn(form) {
  form.onkeydown = (event) => {
    const { key, target } = event;
    if (key !== "Enter" || event.isComposing) return;
    if (event.repeat && target instanceof HTMLButtonElement) event.preventDefault();
    if (!(target instanceof HTMLInputElement) || target.type === "file") return;
    event.preventDefault();
    if (isComposing(event) || event.repeat) return;
    /** @type {NodeListOf<HTMLElement>} */
    const controls = form.querySelectorAll(":enabled:not(fieldset, option, [type=radio]), input:checked, summary");
    const stops = [...controls].filter((each) => each === target || isVisible(each));
    stops[stops.indexOf(target) + 1]?.focus();
  };
}

/** @param {HTMLElement} control */
const isVisible = (control) => control.offsetHeight > 0 && !control.matches("details:not([open]) > :not(summary) *");
