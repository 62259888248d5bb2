// The page at /party, which sets up a dinner of many Bo Bing tables.

import { h } from "../../../dom.js";
import { fieldset } from "../../../form/controls.js";
import { placeFields, placesBody } from "../../../games/playoff/setup.js";
import { guestField } from "../../../guests/field.js";
import { GuestList } from "../../../guests/list.js";
import { translator } from "../../../language.js";
import { gameBody, gameFields } from "../../../setup/game.js";
import { deskLink } from "../../../setup/hosted.js";
import { loadDraft, redraw, rulebooks, runSetup, setups, titleField, welcomePanel } from "../../../setup/page.js";
import { rememberParty } from "../../../storage.js";
import { filePanel, savedLogoField } from "./file.js";
import { headcount, seatingBody, tablesField } from "./tables.js";

// The page makes up a name for each guest of a typed number, so it must refuse a huge number itself.
const MAX_GUESTS = 5000;
const STEPS = /** @type {const} */ (["stepList", "stepCards", "stepEvening", "stepSheet"]);

const t = translator({
  heading: ["A new party", "新办一场活动"],
  tagline: ["A whole dinner, from the staff list to the champion of champions.", "一份名单办晚宴，全场博出王中王。"],
  stepList: ["Give the guest list and the prizes.", "导入名单，填好奖品。"],
  stepCards: ["Print a card for each table.", "每桌打印一张桌卡。"],
  stepEvening: ["Follow the evening on your phone and the big screen.", "用手机和大屏掌握全场。"],
  stepSheet: ["Hold the playoff, and download who won what.", "博出王中王，下载领奖表。"],
  title: ["Name of the party (optional)", "活动名称（可不填）"],
  guests: ["Guests", "来宾名单"],
  guest: ["Guest {number}", "来宾{number}"],
  unnamed: [
    "{count} guests, by number. You can name them at the desk.",
    "共 {count} 人，按序号称呼，可以在工作台改名。",
  ],
  playoff: ["Prizes for the playoff (optional)", "王中王决赛的奖品（可不填）"],
  tooMany: ["A party takes {max} guests at most, not {count}.", "一场活动最多 {max} 人，现在是 {count} 人。"],
  submit: ["Create the party", "创建活动"],
  submitting: ["Laying the tables…", "正在开桌…"],
  unanswered: [
    "No answer from the server. Try again: the party will not be created twice.",
    "服务器没有回应。请再试一次，不会重复创建。",
  ],
  created: ["The party is ready. Go to your desk", "活动已创建，点此进入工作台"],
});

const draftKey = "new-party";
/** @type {import("../../../games/playoff/setup.js").Places} */
const noPlaces = { count: "", awards: [] };
/** @type {import("./file.js").Draft} */
const draft = loadDraft(draftKey, { game: "bobing", source: "table", size: "10", places: noPlaces });
const list = new GuestList(draft.guests, redraw, {
  pointer: "/guests",
  extraColumns: ["ref", "group", "table"],
  countError: (count) => (count > MAX_GUESTS ? t("tooMany", { count, max: MAX_GUESTS }) : undefined),
});

function guests() {
  if (list.countError) return [];
  if (list.count === undefined) return list.guests;
  return Array.from({ length: list.count }, (_, index) => ({ name: t("guest", { number: index + 1 }) }));
}

function places() {
  const awards = placesBody(draft.places);
  return awards.length > 0 ? awards : undefined;
}

function fields() {
  const isReading = Boolean(list.query.pending);
  const playoff = fieldset(t("playoff"), {}, placeFields(draft.places, { min: 0, max: rulebooks.playoff.max_players }));
  const tables = tablesField(draft, guests(), isReading);
  const seated = isReading ? undefined : list.size ? headcount() : {};
  return [
    titleField(),
    savedLogoField(draft),
    guestField(list, t("guests"), t("unnamed", { count: list.count })),
    tables,
    gameFields(draft, seated && { ...seated, places: places()?.map(({ value }) => ({ value })) }, playoff),
  ];
}

function intro() {
  const welcome = setups[draft.game].welcome?.();
  const steps = STEPS.map((step) => h("li", {}, t(step)));
  return [welcome && welcomePanel({ ...welcome, tagline: t("tagline") }), h("ol", { class: "steps" }, steps)];
}

const body = () => ({
  ...seatingBody(draft, guests()),
  ...gameBody(draft),
  places: places(),
  logo: draft.keepsLogo ? draft.logo : undefined,
});

const shortcut = () => filePanel(draft, list);

/** @param {Replies["CreatedParty"]} party */
function onCreated(party) {
  rememberParty(party, party.tokens.organiser);
  return deskLink(party.id, party.tokens.organiser);
}

runSetup({ t, guide: "party", draftKey, draft, list, shortcut, intro, fields, path: "parties", body, onCreated });
