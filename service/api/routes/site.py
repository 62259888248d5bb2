"""The service itself."""

from importlib.metadata import version

import segno
from flask import Response
from prometheus_client import CONTENT_TYPE_LATEST

from service import metrics
from service.api.call import Call
from service.api.routes.route import route
from service.api.schemas import moves, replies
from service.api.sending import json_reply

VERSION = version("jinhua")

_QR = moves.QrRequest()


@route("GET", "/healthz", reply=replies.Health)
def get_health(call: Call) -> Response:
    """Check that the process is alive"""
    return json_reply({"status": "ok"})


@route("GET", "/readyz", reply=replies.Health)
def get_readiness(call: Call) -> Response:
    """Check that Redis takes writes"""
    call.service.store.check_writable()
    return json_reply({"status": "ok"})


@route("GET", "/metrics", reply="text/plain")
def get_metrics(call: Call) -> Response:
    """Read Prometheus metrics, summed over this server's workers"""
    return Response(metrics.exposition(), content_type=CONTENT_TYPE_LATEST)


@route("GET", "/about", reply=replies.About)
def get_about(call: Call) -> Response:
    """Read what a client should know of this deployment"""
    settings = call.service.settings
    needs = {"public_url": settings.public_url, "needs_api_key": bool(settings.api_keys)}
    return json_reply({"version": VERSION, **needs})


@route(
    "POST",
    "/qr",
    reply=replies.QrCode,
    bodies=(_QR,),
    examples={"link": {"text": "https://example.com/table/1"}},
)
def make_qr_code(call: Call) -> Response:
    """Make a QR code

    It is a POST so that a link with a token in it stays out of URLs and logs.
    """
    code = segno.make_qr(call.load(_QR)["text"])
    return json_reply({"rows": ["".join(map(str, row)) for row in code.matrix]})
