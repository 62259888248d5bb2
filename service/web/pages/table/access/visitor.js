// Works out who is looking at the table, and which of their tokens to read it with.

import { $, render } from "../../../dom.js";
import { hostedGame, hostedParties } from "../../../storage.js";
import { t } from "../words.js";
import { guestTokens } from "./guest-tokens.js";
import { findReplacement, readLink } from "./link.js";

/** The invite is the only token that has no role in the game. @param {Table["me"]} me */
export const isInvited = ({ token, host, seat }) => Boolean(token) && !host && !seat;

/** @param {string} id */
export function visitorOf(id) {
  const link = readLink(id);
  const guest = guestTokens(id, link.invite);
  /** @type {Set<string | undefined>} */
  const refused = new Set();
  let [hasSecrets, isHost] = [false, false];

  /** Picks the best token that may still work. A host who plays reads the table as their seat. */
  function token() {
    if (link.projector) return undefined;
    const { token: seatToken, invite } = guest.read();
    const best = hasSecrets && isHost ? [seatToken, link.token] : [link.token, seatToken, invite];
    return best.find((each) => each && !refused.has(each));
  }

  /** Is called for a game with secrets. Returns true if the table must be read again, as the host's seat. */
  function letHostPlay() {
    hasSecrets = true;
    return isHost && token() !== link.token;
  }

  /** Returns false if the visitor has a new token for the same role. @param {string} former */
  async function dropToken(former) {
    const replacement = await findReplacement(id, former);
    if (replacement) link.token = replacement;
    else refused.add(former);
    isHost &&= !refused.has(link.token);
    return !replacement;
  }

  /** @param {View} view @param {string} [token] The view was read with it. @returns {Table["me"]} */
  function identify({ you: { role, seat, organiser }, game }, token) {
    isHost ||= role === "host";
    // The link is read again, since the host may have replaced their token.
    if (seat && isHost && hasSecrets) return { host: true, seat, token: readLink(id).token, seatToken: token };
    if (role !== "viewer") return { host: role === "host", organiser, seat: seat ?? undefined, token };
    // The seats of an open game have no tokens, so the link is trusted.
    const trusted = !game.protected && !link.token && game.players.some((player) => player.seat === link.seat);
    return { host: false, seat: trusted ? link.seat : undefined };
  }

  /** Says why the visitor may do less than their link promised. @param {Table} table */
  function explainLostAccess({ game, me }) {
    const [released, uninvited] = [refused.has(guest.read().token), refused.has(guest.read().invite)];
    if (me.host || me.seat || (released && game.final)) return undefined;
    if (released) return t(uninvited ? "releasedUninvited" : "released");
    if (uninvited) return t("uninvited");
    if ((link.token ?? link.seat) === undefined || isInvited(me)) return undefined;
    return t(game.party && !link.seat ? "refusedAtParty" : "refused");
  }

  /** @param {Table} table */
  function draw(table) {
    const { game, me } = table;
    const explanation = explainLostAccess(table);
    $("refused").hidden = !explanation;
    render($("refused"), explanation);
    const stored = (hostedParties().find((party) => party.id === game.party) ?? hostedGame(id))?.token;
    const offered = stored && stored !== link.token && !me.host && (!me.seat || hasSecrets) && !link.projector;
    Object.assign($("take-over"), { hidden: !offered, href: offered ? `#host=${stored}` : "" });
  }

  const isCurrent = () => readLink(id).token === link.token;

  const isProjector = Boolean(link.projector);

  return { guest, isProjector, token, hostToken: () => link.token, letHostPlay, dropToken, identify, draw, isCurrent };
}
