import { $ } from "./dom.js";
import { browser } from "./storage.js";
import { WORDS } from "./words.js";

const wanted = new URLSearchParams(location.search).get("lang") ?? browser.get("lang") ?? navigator.language;

export let lang = wanted.toLowerCase().startsWith("zh") ? "zh" : "en";

export function t(word, values = {}) {
  return WORDS[word]?.[lang === "zh" ? 1 : 0].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** Words the page now, and again, followed by `redraw`, whenever the language is switched. */
export function speak(redraw) {
  wordPage();
  $("language").onclick = () => {
    lang = lang === "zh" ? "en" : "zh";
    browser.set("lang", lang);
    wordPage();
    redraw();
  };
}

function wordPage() {
  document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = t(element.dataset.word);
  }
  Object.assign($("language"), lang === "zh" ? { textContent: "English", lang: "en" } : { textContent: "中文", lang: "zh" });
}
