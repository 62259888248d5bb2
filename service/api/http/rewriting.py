"""Applies the two headers that change where a request is routed, before Flask sees it."""

import re
from collections.abc import Iterable
from urllib.parse import unquote_to_bytes
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request

from service.engine.refusals import Refusal

_OVERRIDE = "HTTP_X_HTTP_METHOD_OVERRIDE"
# Nothing that matches can name another host, climb out of the path, or end a header or a string.
_PREFIX = re.compile(r"(/[\w~-][\w.~-]*)*")
_LONGEST_PREFIX = 200


class BadOverride(Refusal):
    code = "bad_request"


def with_method_override(app: WSGIApplication) -> WSGIApplication:
    """Lets a POST stand for a PATCH, which a WeChat mini program cannot send."""

    def rewritten(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ.get(_OVERRIDE, "").upper() == "PATCH" and environ["REQUEST_METHOD"] == "POST":
            environ["REQUEST_METHOD"] = "PATCH"
            del environ[_OVERRIDE]
        return app(environ, start_response)

    return rewritten


def refuse_other_overrides() -> None:
    """If it were ignored, a request meant as a DELETE or a GET could make a move."""
    if _OVERRIDE in request.environ:
        raise BadOverride(
            "X-HTTP-Method-Override can only be PATCH, and only on a POST. "
            "Send any other method as itself, without this header.",
            "X-HTTP-Method-Override 只能是 PATCH，且只能用于 POST 请求。"
            "其他方法请直接发送，不要带这个请求头。",
        )


def with_forwarded_prefix(app: WSGIApplication) -> WSGIApplication:
    """Mounts the app under the path that a proxy has removed, and ignores all but a plain path.

    ProxyFix would take any text, and would want one value from each proxy.
    """

    def rewritten(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        given = environ.get("HTTP_X_FORWARDED_PREFIX", "").rpartition(",")[2].strip(" ")
        path = unquote_to_bytes(given.encode("latin-1")).rstrip(b"/")
        if 0 < len(path) <= _LONGEST_PREFIX and _PREFIX.fullmatch(path.decode(errors="replace")):
            environ["SCRIPT_NAME"] = path.decode("latin-1")
        return app(environ, start_response)

    return rewritten
