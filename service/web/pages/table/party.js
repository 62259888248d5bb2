// What is different at a party's table: its name, who has the last word, and the ways on from it.

/** @import { Table } from "../../games/protocol.js" */

import { $ } from "../../dom.js";
import { tableName } from "../party/labels.js";
import { pageLink, tableLink } from "../party/organiser.js";
import { followParty } from "../party/overview.js";

// Every phone in the room asks.
const PLAYOFF_CHECK_SECONDS = 15;

/** The label comes first, since a phone cuts a long title short. @param {Table} table */
export function titleOf({ game: { table, party, title }, rulebook }) {
  if (!party) return title ?? rulebook.name;
  return [table ? tableName(table) : rulebook.name, title].filter(Boolean).join(" · ");
}

/** A host who cannot end the game or change a ref. @param {Table} table */
export const isCaptain = ({ game, me }) => Boolean(game.party) && me.host && !me.organiser;

/** Returns the function that draws them. @param {Table} table */
export function partyLinks(table) {
  let following = false;
  /** @type {string | null} */
  let playoff = null;

  /** @param {string} party */
  function awaitPlayoff(party) {
    following = true;
    followParty(party, {
      seconds: PLAYOFF_CHECK_SECONDS,
      onParty(now) {
        playoff = now.playoff;
        draw();
      },
      onOffline() {},
      onGone() {},
    });
  }

  function draw() {
    const { game, me } = table;
    if (!game.party) return;
    const token = me.organiser ? me.token : undefined;
    offer("to-party", pageLink("find", {}, game.party));
    offer("to-desk", token && pageLink("desk", {}, game.party, token));
    offer("to-playoff", playoff && tableLink(playoff, token));
    // There is none until every table is final.
    if (game.table && game.final && !following) awaitPlayoff(game.party);
  }

  return draw;
}

/** @param {string} id @param {string | null | undefined} href */
const offer = (id, href) => Object.assign($(id), { hidden: !href, href: href ?? "" });
