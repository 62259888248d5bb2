"""The service itself."""

from importlib.metadata import version
from typing import Annotated

import segno
from flask import Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from service import metrics, network
from service.api.context import RequestContext
from service.api.http.loopback import is_direct_loopback
from service.api.http.responses import json_reply
from service.api.routing import Routes
from service.api.schemas.fields import RequestSchema, Text
from service.api.schemas.reply import Reply, about
from service.engine.refusals import InvalidInput
from service.referee.access import Unauthorized, matches_any
from service.settings import Settings

VERSION = version("jinhua")


class Health(Reply):
    status: str


class About(Reply):
    version: str
    public_url: Annotated[str | None, about("The address to put in shared links, if one is set.")]
    needs_api_key: bool
    heartbeat_seconds: Annotated[float, about("The longest that a live stream is silent.")]
    network_urls: Annotated[
        tuple[str, ...],
        about("Where phones can now reach this computer. Only a caller on it is told."),
    ] = ()


class QrCode(Reply):
    rows: Annotated[
        list[str], about("A 1 is a dark module. Draw a light margin of four around them.")
    ]


class QrRequest(RequestSchema):
    text = Text(300, "A link, in ASCII.", required=True)


routes = Routes(__name__, tag="site")


@routes.add("GET", "/healthz", reply=Health)
def get_health(context: RequestContext) -> Response:
    """Check that the process is alive"""
    return json_reply(Health("ok"))


@routes.add("GET", "/readyz", reply=Health, other_errors=(503,))
def get_readiness(context: RequestContext) -> Response:
    """Check that Redis takes writes"""
    context.services.store.check_writable()
    return json_reply(Health("ok"))


@routes.add(
    "GET", "/metrics", media_types=("text/plain",), credential="if_needed", other_errors=(401,)
)
def get_metrics(context: RequestContext) -> Response:
    """Read Prometheus metrics, summed over this server's workers

    It answers a direct caller on loopback, or one whose bearer token is `JINHUA_METRICS_TOKEN`.
    """
    token = context.services.settings.metrics_token
    if not (
        is_direct_loopback(context.request) or (token and matches_any(context.token or "", [token]))
    ):
        raise Unauthorized(
            "Read this on the server itself, at 127.0.0.1 and through no proxy. From elsewhere, "
            "set JINHUA_METRICS_TOKEN there, and send it as Authorization: Bearer.",
            "请在服务器本机通过 127.0.0.1 直接读取，不要经过代理。如需从别处读取，"
            "请在服务器上设置 JINHUA_METRICS_TOKEN，并放在 Authorization: Bearer 中。",
        )
    return Response(metrics.exposition(), content_type=CONTENT_TYPE_LATEST)


@routes.add("GET", "/about", reply=About)
def get_about(context: RequestContext) -> Response:
    """Read what a client should know of this deployment"""
    return json_reply(about_deployment(context.services.settings, context.request))


def about_deployment(settings: Settings, request: Request) -> About:
    needs_key = bool(settings.api_keys)
    reply = About(VERSION, settings.public_url, needs_key, settings.heartbeat_seconds)
    if is_direct_loopback(request):
        environ = request.environ  # gunicorn gives the address that it listens on.
        urls = network.urls_for_phones(environ["SERVER_NAME"], environ["SERVER_PORT"])
        reply.network_urls = tuple(urls)
    return reply


@routes.add(
    "POST",
    "/qr",
    reply=QrCode,
    body=QrRequest(),
    examples={"link": {"text": "https://example.com/table/1"}},
)
def make_qr_code(context: RequestContext) -> Response:
    """Make a QR code

    It is a POST so that a link with a token in it stays out of URLs and logs.
    """
    if not (link := context.load()["text"]).isascii():
        raise InvalidInput(
            "Must be ASCII. Percent-encode the link.",
            "只能是 ASCII。请对链接做百分号编码。",
            "text",
        )
    return json_reply(QrCode(["".join(map(str, row)) for row in segno.make_qr(link).matrix]))
