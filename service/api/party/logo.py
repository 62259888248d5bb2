"""The routes of a party's logo."""

from flask import Response

from service.api.context import RequestContext
from service.api.http.responses import bytes_reply
from service.api.http.upload import read_upload
from service.api.party import replies
from service.api.party.commands import run_command
from service.api.routing import Routes
from service.api.schemas.fields import RequestSchema, Text
from service.engine.refusals import NotFound
from service.party.logo import LOGO_FIELD, MAX_LOGO_BYTES, read_logo, set_logo
from service.party.party import Party
from service.party.reader import decode_party
from service.party.refusals import require_organiser

routes = Routes(__name__, tag="parties")
_COMMAND = {
    "reply": replies.PartyAfterCommand,
    "credential": "token",
    "headers": ("key",),
    "rate_limited": True,
}


class LogoQuery(RequestSchema):
    v = Text(64, "The party's `logo`. With it, a browser may keep the picture.")


@routes.add(
    "GET",
    "/parties/<id>/logo",
    media_types=("image/png", "image/jpeg", "image/webp"),
    query=LogoQuery(),
)
def get_logo(context: RequestContext, id: str) -> Response:
    """Read the logo, as anybody with the party's id may"""
    stored = context.services.party_reader.load(id, LOGO_FIELD)
    party, content = decode_party(stored.snapshot), stored.fields[0]
    if not (isinstance(party, Party) and party.logo and content):
        raise NotFound("This party has no logo.", "本场活动没有标志。")
    response = bytes_reply(content, party.logo.media_type)
    # A file can be both a picture and a page, so a browser is told to run nothing in it.
    response.headers["Content-Security-Policy"] = "default-src 'none'; sandbox"
    if context.query().get("v") == party.logo.digest:
        response.headers["Cache-Control"] = "private, max-age=31536000, immutable"
    return response


@routes.add("PUT", "/parties/<id>/logo", takes_a_file=True, **_COMMAND)
def put_logo(context: RequestContext, id: str) -> Response:
    """Set the logo: PNG, JPEG or WebP, of up to 1 MiB and 10 million pixels

    Send it as the raw body, or as the multipart field `file`.
    """
    content, _ = read_upload(context.request, MAX_LOGO_BYTES)
    party = decode_party(context.services.party_reader.load(id).snapshot)
    require_organiser(party.organiser, context.token)  # Decoding a picture is costly.
    logo = read_logo(content)
    return run_command(context, id, {"logo": logo.info}, set_logo, logo)


@routes.add("DELETE", "/parties/<id>/logo", **_COMMAND)
def delete_logo(context: RequestContext, id: str) -> Response:
    """Take the logo away"""
    return run_command(context, id, {}, set_logo, None)
