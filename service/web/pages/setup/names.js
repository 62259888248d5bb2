// @ts-nocheck
// Reads the players from whatever was pasted: a list, a row or a block of a spreadsheet, a count.

const HEADING = /^((\w+ )?names?|players?|.{0,3}(姓名|名字|昵称)|玩家)$/i;
const NUMBERING = /^\d+[.)、．）]\s*(?=[^\d\s])/;
const SPACE_IN_CHINESE = /([\u3400-\u9fff]{2})\s+(?=[\u3400-\u9fff]{2})/g;
const NUMBER = /^[\d\s.-]*$/;

/** A list of names, or a count of unnamed seats. */
export function readPlayers(text) {
  const count = text.normalize("NFKC").trim().match(/^(\d+) ?(人|位|个人?|players?|people)?$/i);
  if (count) return Number(count[1]);
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  if (lines.length === 1) return lines[0].replace(SPACE_IN_CHINESE, "$1,").split(/[\t,;，；、]/).map(tidy).filter(Boolean);

  let rows = lines.map((line) => line.split("\t").map(tidy));
  const headings = rows.slice(0, 2).findIndex((row) => row.some((cell) => HEADING.test(cell)));
  const column = headings < 0 ? firstColumnOfWords(rows) : rows[headings].findIndex((cell) => HEADING.test(cell));
  rows = rows.slice(headings + 1);
  return rows.map((row) => (row.length === 1 ? row[0] : row[column])).filter(Boolean);
}

function firstColumnOfWords(rows) {
  const widest = rows.reduce((most, row) => (row.length > most.length ? row : most), []);
  return Math.max(0, widest.findIndex((_, column) => rows.some((row) => !NUMBER.test(row[column] ?? ""))));
}

function tidy(cell) {
  return cell.replace(/\s+/g, " ").trim().replace(/^"(.*)"$/, "$1").replace(NUMBERING, "");
}
