// The form for the playoff's prizes, before the playoff or after it.

import { hint } from "../../../../dialogs/dialog.js";
import { openForm } from "../../../../dialogs/form.js";
import { redrawnOnInput } from "../../../../form/controls.js";
import { placeFields, placesBody } from "../../../../games/playoff/setup.js";
import { command, report } from "../commands.js";
import { desk } from "../state.js";
import { t } from "./words.js";

/** Returns the party's places as a form holds them. */
export function placesDraft() {
  const awards = desk.party.places.map(({ name, value }) => ({ name: name ?? "", value: String(value ?? "") }));
  return { count: String(awards.length || 1), awards };
}

export function editPlaces() {
  const draft = placesDraft();
  const limits = { max: desk.rules.playoff.max_players, required: true, disabled: desk.party.playoff !== null };
  const fields = [hint(t("placesHint")), redrawnOnInput(() => placeFields(draft, limits))];
  openForm(t("places"), { fields, fault: () => undefined }, async () => {
    const reply = await command("prizes", { places: placesBody(draft) }, { method: "PATCH" });
    if (reply) report(t("prizesSaved"));
    return reply;
  });
}
