// What the pages call a party's table.

import { translator } from "../../language.js";

const t = translator({ table: ["Table {label}", "{label} 号桌"] });

/** A label such as 主桌 is a name already. @param {string} label */
export const tableName = (label) => (/^\d+$/.test(label) ? t("table", { label }) : label);
