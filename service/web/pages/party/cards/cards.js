// The page at /party/ID/cards, which prints the poster, the tables' cards and the organiser's sheet.

import { isLocal, publicRoot } from "../../../address.js";
import { ApiError, fetchJson, writeOnce } from "../../../api.js";
import { fetchUntilAnswered, showOffline } from "../../../banner.js";
import { $, button, h, render, sleep } from "../../../dom.js";
import { dropDown } from "../../../form/controls.js";
import { networkPanel } from "../../../form/network.js";
import { initLanguage, langQuery } from "../../../language.js";
import { Query } from "../../../query.js";
import { organiserToken, pageLink, partyPath, saveToken } from "../links.js";
import { loadLogo } from "../logo.js";
import { tableName } from "../words.js";
import { card, organiserSheet, poster, shrinkToFit } from "./printouts.js";
import { fillQrCodes } from "./qr-codes.js";
import { t } from "./words.js";

const TIMEOUT_SECONDS = 30;
const ADDRESS_PAUSE_MS = 500;

/** @typedef {{ about: About, party: Party, logo?: import("../logo.js").Logo, code: string, tables: Replies["TableTokens"][], guests: Replies["SheetGuest"][] }} Data */

/** @type {Query<Data>} */
const query = new Query(draw);
let layout = new AbortController();
let laidOutAddress = "";

/** Reads the party whenever the tab comes back, since the desk may have moved a guest or replaced a link. */
function load() {
  query.run(async (signal) => {
    const token = organiserToken();
    if (!token) throw new ApiError("unauthorized");
    const get = (/** @type {string} */ path) =>
      fetchJson(partyPath + path, { token, signal, seconds: TIMEOUT_SECONDS });
    const replies = [fetchUntilAnswered("about"), ...["", "/tokens", "/results"].map(get)];
    const [about, party, { code, tables }, { guests }] = await Promise.all(replies);
    saveToken(party, token);
    return { about, party, logo: await loadLogo(party), code, tables, guests };
  });
  layOut();
}

function draw() {
  const { reply, error } = query;
  /** @type {Record<string, string>} */
  const messages = { not_found: t("gone"), unauthorized: t("notOrganiser") };
  const refusal = error && !error.isTransient && (messages[error.code] ?? error.message);
  showOffline(Boolean(error?.isTransient));
  render($("refused"), refusal);
  [$("refused").hidden, $("main").hidden] = [!refusal, !reply];
  Object.assign($("desk"), { hidden: Boolean(refusal), href: pageLink("desk") });
  document.title = [reply?.party.title, t("heading")].filter(Boolean).join(" · ");
  layOut();
}

/** Shows no printout until it has every QR code, so that the browser's own Print cannot print one without. */
async function layOut(delayMs = 0) {
  layout.abort();
  layout = new AbortController();
  const { signal } = layout;
  const data = query.reply;
  $("printouts").replaceChildren();
  $("unready").hidden = false;
  if (!data) return;
  if (query.pending) return drawControls(data, t("reading"));
  const address = new URL(publicRoot(data.about));
  if (isLocal(address)) return drawControls(data, t(data.about.public_url ? "localPublicUrl" : "local"));
  const printouts = selectedPrintouts(data);
  if (printouts.length === 0) return drawControls(data, t("noSuchTable"));

  const slots = printouts.flatMap((printout) => [...printout.querySelectorAll(".code")]);
  const onProgress = (/** @type {number} */ done) => drawControls(data, t("loading", { done, count: slots.length }));
  onProgress(0);
  await sleep(delayMs);
  await fillQrCodes(slots, signal, onProgress);
  if (signal.aborted) return;
  $("printouts").replaceChildren(...printouts);
  shrinkToFit(printouts);
  laidOutAddress = address.href;
  $("unready").hidden = true;
  drawControls(data, t("ready", { count: printouts.length }), t("advice", { address }));
}

/** @param {Data} data @param {string} status @param {string} [advice] It is given once printing is possible. */
function drawControls({ about, tables }, status, advice) {
  const options = [
    { value: "", name: t("everything", { count: tables.length }) },
    { value: "only=poster", name: t("poster") },
    { value: "only=organiser", name: t("organiser") },
    ...tables.map(({ table }) => ({ value: String(new URLSearchParams({ table })), name: tableName(table) })),
  ];
  const selected = String(selection());
  if (!options.some(({ value }) => value === selected)) options.unshift({ value: selected, name: "" });
  const panel = h("div", { class: "panel" }, [
    h("label", { for: "choice" }, t("choice")),
    dropDown({ id: "choice" }, options, selected, select),
    h("p", { id: "progress", role: "status" }, status),
    button({ id: "print", class: "big", enabled: Boolean(advice), onclick: () => print() }, t("print")),
    h("p", { id: "advice", class: "hint" }, advice),
  ]);
  render($("controls"), networkPanel(about), panel);
}

/** The page's address says what to print, so that the desk can link to one card. */
const selection = () =>
  new URLSearchParams(
    [...new URLSearchParams(location.search)].filter(([name]) => name === "table" || name === "only"),
  );

/** @param {string} choice */
function select(choice) {
  const search = [langQuery().slice(1), choice].filter(Boolean).join("&");
  history.replaceState(null, "", Object.assign(new URL(location.href), { search }));
  layOut();
}

/** @param {Data} data */
function selectedPrintouts({ about, party: { title }, logo, code, tables, guests }) {
  const heading = { title, logo };
  const label = selection().get("table");
  if (selection().get("only") === "poster") return [poster(about, heading)];
  // It is never printed with the cards, which other people cut and hand out.
  if (selection().get("only") === "organiser") return [organiserSheet(about, heading, code)];
  const cards = tables
    .filter(({ table }) => !label || table === label)
    .map((each) => card(about, heading, each, guests));
  return label ? cards : [poster(about, heading), ...cards];
}

/** One card that is printed again leaves the others as they are, so it does not replace their address. */
function notePrintedAddress() {
  const data = query.reply;
  if (!data || !$("unready").hidden || (data.party.printed_address && String(selection()))) return;
  data.party.printed_address = laidOutAddress;
  const options = { method: "PATCH", token: organiserToken() };
  writeOnce(partyPath, { printed_address: laidOutAddress }, options).catch(ApiError.from);
}

initLanguage(t, draw);
addEventListener("beforeprint", notePrintedAddress);
$("controls").addEventListener("input", ({ target }) => target instanceof HTMLInputElement && layOut(ADDRESS_PAUSE_MS));
document.addEventListener("visibilitychange", () => document.hidden || load());
load();
