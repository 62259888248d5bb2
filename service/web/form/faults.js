// Shows a validation error at its control. `data-pointer` says which part of the request an element stands for.

import { h } from "../dom.js";
import { translator } from "../language.js";

const t = translator({
  wholeBetween: ["Enter a whole number from {min} to {max}.", "请填 {min} 到 {max} 的整数。"],
  wholeFrom: ["Enter a whole number from {min} up, or nothing.", "请填不小于 {min} 的整数，或留空。"],
});

const message = h("p", { id: "fault", class: "notice", role: "alert" });
/** @type {Element | undefined} */
let container;
/** @type {HTMLElement | undefined} */
let control;

/** Returns false if no element stands for the fault's pointer. @param {Element} form @param {Fault} fault */
export function showFault(form, { pointer, detail }) {
  clearFault();
  const candidates = [...form.querySelectorAll("[data-pointer]")];
  container = candidates.filter((each) => `${pointer}/`.startsWith(`${each.getAttribute("data-pointer")}/`)).pop();
  if (!container) return false;
  container.closest("details")?.setAttribute("open", "");
  message.textContent = detail;
  container.append(message);
  container.setAttribute("data-faulty", "");
  /** @type {NodeListOf<HTMLElement>} */
  const controls = (container.querySelector(".invalid") ?? container).querySelectorAll(":enabled:not(fieldset)");
  control = [...controls].find((each) => each.offsetHeight);
  control?.setAttribute("aria-invalid", "true");
  changeDescribedBy((ids) => `${message.id} ${ids}`);
  control?.focus({ preventScroll: true });
  message.scrollIntoView({ block: "center" });
  return true;
}

/** Puts the message back after a redraw has removed it. */
export const restoreFault = () => container?.append(message);

export function clearFault() {
  message.remove();
  container?.removeAttribute("data-faulty");
  control?.removeAttribute("aria-invalid");
  changeDescribedBy((ids) => ids.replace(message.id, ""));
  container = control = undefined;
}

/** The browser's own bubble is in its own language, and cannot point into a closed `<details>`. @param {Element} form */
export function numberFault(form) {
  const input = form.querySelector("input[type=number]:invalid");
  if (!(input instanceof HTMLInputElement)) return;
  const pointer = input.closest("[data-pointer]")?.getAttribute("data-pointer") ?? "";
  return { pointer, detail: input.max ? t("wholeBetween", input) : t("wholeFrom", input) };
}

/** @param {(ids: string) => string} change */
function changeDescribedBy(change) {
  control?.setAttribute("aria-describedby", change(control.getAttribute("aria-describedby") ?? "").trim());
}
