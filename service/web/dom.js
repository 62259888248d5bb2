// Every string becomes a text node, so nothing that a user wrote is ever parsed as HTML.

export const $ = (id) => document.getElementById(id);

export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces an element's children. A control with the same id gets the keyboard's focus back. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement.id;
  element.replaceChildren(...present(children));
  if (focused) $(focused)?.focus();
}

/** Unlike `disabled`, this keeps the keyboard's focus on the button. */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

export function onPress(button, action) {
  button.onclick = () => button.getAttribute("aria-disabled") !== "true" && action();
}

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

function present(children) {
  return children.flat(2).filter((child) => child !== false && child != null);
}
