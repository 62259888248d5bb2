"""Create, read, follow and delete a campaign."""

from functools import lru_cache

from flask import Response
from marshmallow import ValidationError
from msgspec.json import encode
from msgspec.structs import asdict
from werkzeug.urls import iri_to_uri

from service.api import following
from service.api.campaign import replies, schemas, views
from service.api.campaign.sheet import sheet
from service.api.campaign.views import Audience
from service.api.context import RequestContext
from service.api.http.compression import compressed, to_gzip
from service.api.http.responses import json_reply, with_send_timeout
from service.api.routing import Routes
from service.campaign import winnings
from service.campaign.commands import enrolled
from service.campaign.log import CampaignPage
from service.campaign.reader import NoSuchVoucher, State
from service.campaign.referee import require
from service.referee.reader import Cursor

_VIEW_RANKS, _VIEW_WINS, _STREAM_PAGE = 50, 10, 200
_to_gzip_once = lru_cache(64)(to_gzip)

routes = Routes(__name__, tag="campaigns", credential="if_needed")


@routes.add(
    "POST",
    "/campaigns",
    status=201,
    reply=replies.CreatedCampaign,
    body=schemas.NewCampaign(),
    credential="api_key",
    rate_limited=True,
    other_success=(
        200,
        "A repeat, with no `tokens`: the operator's is replaced.",
        replies.Campaign,
    ),
    headers=("key",),
    examples={
        "mall": {
            "title": "中秋博饼",
            "ends_at": "2099-09-30T22:00:00",
            "prizes": {"yixiu": {"count": 5000, "name": "Coupon", "value": 5, "per_player": 2}},
            "ranks": [{"to": 1, "name": "Phone"}, {"to": 10, "name": "Rice cooker"}],
        }
    },
)
def create_campaign(context: RequestContext) -> Response:
    """Create a campaign: online Bo Bing for any number of players

    Keep `tokens`. A repeat by `Idempotency-Key` has them too, so the key must be random and at
    least 16 characters long.
    """
    api_key, lang, given = context.api_key(), context.lang, context.load()
    caller = context.caller(api_key, given, shortest_key=16)
    seed = given.get("seed") or None  # An empty one would let anybody choose their dice.
    state, replayed = context.services.campaign_lifecycle.create(
        lambda now: schemas.terms_of(given, now), seed, caller
    )
    has_token = state.campaign.has_original_token
    reply, status = views.campaign(state, Audience(has_token, lang)), 200
    if has_token:
        reply, status = replies.CreatedCampaign(**asdict(reply), tokens=_tokens(state)), 201
    response = json_reply(reply, status, replayed=replayed)
    response.location = iri_to_uri(f"{context.request.root_path}/campaigns/{state.campaign.id}")
    return response


@routes.add("GET", "/campaigns/<id>", reply=replies.Campaign)
def get_campaign(context: RequestContext, id: str) -> Response:
    """Read a campaign's terms, status and stock"""
    state = context.services.campaign_reader.load(id)
    return json_reply(views.campaign(state, _audience(context, state)))


@routes.add(
    "DELETE",
    "/campaigns/<id>",
    status=204,
    query=schemas.DeletionQuery(),
    credential="token",
    other_errors=(409,),
)
def delete_campaign(context: RequestContext, id: str) -> Response:
    """Delete a campaign, with its log and its vouchers"""
    context.services.campaign_lifecycle.delete(id, context.token, context.query()["force"])
    return Response(status=204)


@routes.add(
    "GET", "/campaigns/<id>/results", reply=replies.CampaignResults, query=schemas.RankingQuery()
)
def get_campaign_results(context: RequestContext, id: str) -> Response:
    """Read the ranking

    More points rank higher. Of equals, whoever reached that total first is ahead.
    """
    query, reader = context.query(), context.services.campaign_reader
    state = reader.load(id)
    ranking = reader.ranking(state, query["offset"], query["limit"])
    return json_reply(views.results(state, ranking, _audience(context, state)))


@routes.add("GET", "/campaigns/<id>/view", reply=replies.CampaignView, credential=None)
def get_campaign_view(context: RequestContext, id: str) -> Response:
    """Read all that a public screen needs, with the first 50 ranks and the latest 10 wins

    It is at most a second old. All viewers share it, so poll this and not the other routes.
    """
    reader, audience = context.services.campaign_reader, Audience(False, context.lang)

    def render() -> bytes:
        state = reader.load(id)
        results = views.results(state, reader.ranking(state, 0, _VIEW_RANKS), audience)
        entries = reader.latest_wins(state, _VIEW_WINS)
        wins = views.events(
            state.campaign.terms, entries, reader.players_in(state, entries), audience
        )
        return encode(replies.CampaignView(views.campaign(state, audience), results, wins))

    body = context.services.campaign_views.get((id, audience), render)
    return compressed(json_reply(body), _to_gzip_once)


@routes.add(
    "GET",
    "/campaigns/<id>/events",
    reply=replies.CampaignEventPage,
    query=schemas.CampaignEventsQuery(),
)
def list_campaign_events(context: RequestContext, id: str) -> Response:
    """Read the log, or one player's part of it, oldest first

    Pass `next_after` as the next call's `after`.
    """
    query, reader = context.query(), context.services.campaign_reader
    cursor = Cursor(id, query["after"], query["limit"])
    if player_id := query.get("player_id"):
        state = reader.load(id, player_id=player_id.lower())
        history = reader.history(state, state.last_of_player, cursor.after)
        entries, audience = history[: cursor.limit], _audience(context, state)
        listed = views.events(
            state.campaign.terms, entries, reader.players_in(state, entries), audience
        )
        next_after = entries[-1].seq if entries else cursor.after
        return json_reply(
            replies.CampaignEventPage(listed, next_after, len(history) > len(entries))
        )
    log = context.services.campaign_log
    page = following.wait_for(context, log, cursor, query["wait"], lambda page: bool(page.entries))
    page = page or log.read(cursor)
    return json_reply(
        replies.CampaignEventPage(_events(context, page), page.next.after, page.has_more)
    )


@routes.add(
    "GET",
    "/campaigns/<id>/stream",
    query=schemas.CampaignCursor(),
    media_types=(following.STREAM,),
    headers=("resume",),
)
def stream_campaign_events(context: RequestContext, id: str) -> Response:
    """Follow the log as Server-Sent Events

    It is as a game's stream, but goes on once the campaign is final, for the redemptions.
    """
    cursor = Cursor(id, following.resumed_after(context), _STREAM_PAGE)

    def messages(page: CampaignPage) -> list[bytes]:
        return [following.message(event.seq, event) for event in _events(context, page)]

    return following.stream(context, context.services.campaign_log, cursor, messages)


@routes.add(
    "GET",
    "/campaigns/<id>/player",
    reply=replies.CampaignPlayer,
    query=schemas.PlayerQuery(),
    credential="token",
)
def get_campaign_player(context: RequestContext, id: str) -> Response:
    """Read a player's rolls, points, rank and prizes

    Somebody who is not enrolled has the day's rolls, and nothing else.
    """
    player, reader = context.query()["player"], context.services.campaign_reader
    state = reader.load(id, player=player, with_rank=True)
    require(state.campaign, context.token, "operator")
    return json_reply(
        views.player(state, enrolled(state, player), winnings.of_player(reader, state))
    )


@routes.add("GET", "/campaigns/<id>/vouchers/<code>", reply=replies.Voucher, credential="token")
def get_voucher(context: RequestContext, id: str, code: str) -> Response:
    """Look a voucher up, as the counter or the operator"""
    try:
        voucher = schemas.Redemption._declared_fields["voucher"].deserialize(code)
    except ValidationError as error:
        raise ValidationError({"code": error.messages}) from None
    reader = context.services.campaign_reader
    state = reader.load(id, voucher=voucher)
    require(state.campaign, context.token, "operator", "counter")
    player_id, prize = reader.find_voucher(state, voucher)
    state = reader.load(id, player_id=player_id, voucher=voucher)
    if not (winner := state.player):
        raise NoSuchVoucher
    return json_reply(views.voucher(state, winner, prize, _audience(context, state)))


@routes.add("GET", "/campaigns/<id>/results.csv", media_types=("text/csv",), credential="token")
def get_campaign_results_csv(context: RequestContext, id: str) -> Response:
    """Download every prize that has been won, with its player, value, time and redemption

    It is streamed. Text that looks like a formula, or like digits that a spreadsheet would change,
    starts with an apostrophe.
    """
    reader = context.services.campaign_reader
    state = reader.load(id)
    require(state.campaign, context.token, "operator")
    lines = sheet(winnings.of_all(reader, state), state.campaign.terms.timezone, context.lang)
    headers = {"Content-Disposition": f'attachment; filename="campaign-{id[:8]}.csv"'}
    return Response(with_send_timeout(lines), mimetype="text/csv", headers=headers)


@routes.add("GET", "/campaigns/<id>/tokens", reply=replies.CampaignTokens, credential="token")
def get_campaign_tokens(context: RequestContext, id: str) -> Response:
    """Read the tokens again"""
    state = context.services.campaign_reader.load(id)
    require(state.campaign, context.token, "operator")
    return json_reply(_tokens(state))


def _audience(context: RequestContext, state: State) -> Audience:
    return Audience.of(state.campaign, context.token, context.lang)


def _tokens(state: State) -> replies.CampaignTokens:
    return replies.CampaignTokens(
        state.campaign.tokens["operator"], state.campaign.tokens["counter"]
    )


def _events(context: RequestContext, page: CampaignPage) -> list[replies.CampaignEvent]:
    """Renders once for all who share the page and a language, and may see the same things."""
    if (audience := _audience(context, page.state)) not in page.rendered:
        terms = page.state.campaign.terms
        page.rendered[audience] = views.events(terms, page.entries, page.players, audience)
    listed: list[replies.CampaignEvent] = page.rendered[audience]
    return listed
