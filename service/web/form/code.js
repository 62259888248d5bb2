// The way in for somebody who cannot scan: a typed code, or a link that was made for another address.

import { ApiError, fetchJson, serviceRoot } from "../api.js";
import { h } from "../dom.js";
import { langQuery, translator } from "../language.js";
import { deskLink, hostLink } from "../setup/hosted.js";
import { textInput } from "./controls.js";

// A link that is pasted from a chat may have other words around it.
const LINK =
  /\/((?:table|party|campaign)\/[\da-f]{32}(?:\/[a-z]+)?|(?:party|docs|guide\/\w+)(?=$|[?#]))\/?(\?[\w=&%+.-]*)?(#[\w=&%-]*)?/;

const t = translator({
  label: ["Have a code or a link?", "有口令或链接？"],
  go: ["Go", "进入"],
  empty: ["Type the code that is printed for you, or paste a link.", "请输入纸条上的口令，或粘贴链接。"],
  badLink: [
    "That link leads to no table, party or campaign. Check that you copied all of it.",
    "这不是某一桌或某场活动的链接，请检查是否复制完整。",
  ],
  checking: ["Checking…", "正在核对…"],
  unanswered: ["No answer from the server. Check the Wi-Fi, and try again.", "服务器没有回应。请检查网络后再试。"],
});

const entry = { text: "" };
let isChecking = false;
/** @type {(() => string) | undefined} */
let error;

/** @param {() => void} redraw @param {string} label */
export function codePanel(redraw, label = t("label")) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (!isChecking) enter(redraw);
  }

  const typing = {
    placeholder: "XXXX-XXXX-XXXX",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  };
  const input = textInput(entry, "text", {
    id: "code",
    enterkeyhint: "go",
    "aria-describedby": "code-error",
    ...typing,
  });
  return h(
    "form",
    { id: "code-form", class: "panel field", onsubmit },
    h("label", { for: "code" }, label),
    h("div", { class: "inline" }, input, h("button", { class: "primary" }, t(isChecking ? "checking" : "go"))),
    h("p", { id: "code-error", class: "notice", role: "alert" }, error?.()),
  );
}

/** @param {() => void} redraw */
async function enter(redraw) {
  const text = entry.text.normalize("NFKC").trim();
  const [, path, query = langQuery(), fragment = ""] = text.match(LINK) ?? [];
  error = undefined;
  if (path) location.assign(new URL(path + query + fragment, serviceRoot));
  else if (!text || text.includes("/")) error = () => t(text ? "badLink" : "empty");
  else await redeem(text, redraw);
  redraw();
}

/** @param {string} code @param {() => void} redraw */
async function redeem(code, redraw) {
  isChecking = true;
  redraw();
  const reply = await fetchJson("codes", { body: { code } }).catch(ApiError.from);
  isChecking = false;
  if (reply instanceof ApiError) {
    error = () => (reply.isTransient ? t("unanswered") : (reply.errors[0]?.detail ?? reply.message));
  } else {
    const link = reply.game ? hostLink(reply.game, reply.token) : deskLink(reply.party, reply.token);
    location.assign(new URL(link, serviceRoot));
  }
}

// Back must not show a secret to the next person at this screen.
addEventListener("pagehide", () => Object.assign(entry, { text: "" }));
