// Lists every guest, under the walk-ins who may be on the list already.

import { button } from "../../../../dom.js";
import { guestLabel } from "./describe.js";
import { openGuestDialog } from "./dialog.js";
import { latecomerButtons } from "./latecomers.js";
import { guestList } from "./list.js";
import { matchesPanel } from "./merge.js";
import { t } from "./words.js";

const list = guestList(
  [
    { name: () => t("all"), test: () => true },
    { name: () => t("walkIns"), test: ({ walk_in }) => walk_in },
    { name: () => t("away"), test: ({ away }) => away },
  ],
  (guest) => button({ class: "guest", onclick: () => openGuestDialog(guest) }, guestLabel(guest)),
);

export const guestsSection = () => [latecomerButtons(), matchesPanel(), list()];
