// The tables that POST /parties will make of a guest list.

/** @typedef {{ name: string, ref?: string | null, group?: string | null, table?: string | null }} Guest */
/** @typedef {{ label: string, guests: Guest[], given: boolean }} Seated */

export const MOST = { guests: 5000, tables: 300, seats: 100 };

const DIGITS = "零一二三四五六七八九";
/** @type {Record<string, number>} */
const UNITS = { 十: 10, 百: 100 };
const NUMBER = new RegExp(`[0-9０-９]+|[${DIGITS}十百]+`, "g");

/**
 * Guests with a label sit there. The others fill the fewest further tables, in order and evenly,
 * larger ones first, under the lowest numbers not in use.
 * @param {Guest[]} guests
 * @param {number} size
 * @returns {Seated[]}
 */
export function seat(guests, size) {
  /** @type {Map<string, Seated>} */
  const tables = new Map();
  for (const guest of guests) {
    const label = guest.table;
    if (!label) continue;
    if (!tables.has(label)) tables.set(label, { label, guests: [], given: true });
    tables.get(label)?.guests.push(guest);
  }

  const standing = guests.filter(({ table }) => !table);
  const inUse = new Set([...tables.keys()].filter((label) => /^[0-9０-９]+$/.test(label)).map(worth));
  for (let number = 1, left = Math.ceil(standing.length / size); left > 0; number++) {
    if (inUse.has(number)) continue;
    const label = String(number);
    tables.set(label, { label, guests: standing.splice(0, Math.ceil(standing.length / left--)), given: false });
  }
  return [...tables.values()].sort((one, other) => (natural(one.label) < natural(other.label) ? -1 : 1));
}

/** Sorts 2 before 10, and 第二桌 before 第十桌. @param {string} label */
function natural(label) {
  return `${label.toLowerCase().replace(NUMBER, (number) => `\x01${`${worth(number)}`.padStart(20, "0")}`)}\0${label}`;
}

/** @param {string} number */
function worth(number) {
  let [total, digits] = [0, 0];
  for (const sign of number.normalize("NFKC")) {
    if (sign in UNITS) [total, digits] = [total + (digits || 1) * UNITS[sign], 0];
    else digits = 10 * digits + (DIGITS.includes(sign) ? DIGITS.indexOf(sign) : Number(sign));
  }
  return total + digits;
}
