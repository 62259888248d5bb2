import { ApiError, fetchJson } from "../../api.js";

const SECONDS = 10;

/** A laptop may join another network while the page is open. @param {(about: About) => void} onAbout */
export function followAbout(onAbout) {
  setInterval(() => fetchJson("about").then(onAbout, ApiError.from), SECONDS * 1000);
}
