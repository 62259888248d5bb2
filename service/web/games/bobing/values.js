// What prizes are worth. Sums are in whole cents, so that they are exact.

import { lang } from "../../language.js";

const DEAREST_CENTS = 1e11;

/** Of a price as it was typed: nothing if it is empty, NaN if it is no price. */
export function cents(typed = "") {
  const written = typed.normalize("NFKC").trim();
  if (!written) return undefined;
  const price = /^(\d{1,10}(\.\d{0,2}0*)?|\.\d{1,2})$/.test(written) ? Math.round(100 * Number(written)) : NaN;
  return price <= DEAREST_CENTS ? price : NaN;
}

/** Nothing if no prize has a price. @param {{ count: number | string, value?: string }[]} prizes */
export function totalCents(prizes) {
  if (prizes.every(({ value }) => cents(value) === undefined)) return undefined;
  return prizes.reduce((sum, { count, value }) => sum + Number(count) * (cents(value) ?? 0), 0);
}

/** As prices are written: 88, or 6.50. @param {number} value */
export const amount = (value) =>
  value.toLocaleString(lang, { minimumFractionDigits: 2, maximumFractionDigits: 2 }).replace(/\.00$/, "");
