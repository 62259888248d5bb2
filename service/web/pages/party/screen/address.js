// The service's present address, for a room whose printed cards lead to another.

import { shortAddress } from "../../../address.js";
import { $, render } from "../../../dom.js";
import { drawShareBox } from "../../../share.js";
import { partyId } from "../links.js";
import { fitText, shrinkTexts } from "./fit-text.js";

/** @param {string} address */
export function drawAddress(address) {
  drawShareBox($("address-code"), new URL(`party/${partyId}`, address.replace(/\/*$/, "/")));
  render($("address-text"), fitText("", shortAddress(address)));
  shrinkTexts($("address-text"));
}
