"""What a browser gets: the pages and the interactive reference, all from local files."""

from functools import cache
from importlib.resources import files
from pathlib import PurePosixPath

from flask import Blueprint, Response, current_app, make_response, render_template, request
from msgspec import Raw
from msgspec.json import encode

from service.api.games import GAME_NAMES
from service.api.http.compression import compressed
from service.api.routes.rules import rulebooks
from service.api.routes.site import about_deployment

pages = Blueprint("pages", __name__, template_folder=str(files("service") / "web"))

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'{images}; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_WELCOME = """\
Jinhua (金花) referees {games}.

  curl {root}games -d '{{"players": 4}}'
  curl -X POST {root}games/ID/roll
  curl {root}games/ID/results

The reference is at {root}docs and {root}openapi.yaml.
In a browser, this address sets up a table, a party or a card night.
"""


@pages.get("/")
def home() -> Response:
    if "text/html" in request.accept_mimetypes.values():
        return _page("home")
    return Response(_WELCOME.format(root=request.root_url, games=GAME_NAMES), mimetype="text/plain")


@pages.get("/table/<id>")
def table(id: str) -> Response:
    return _page("table")


@pages.get("/party")
def new_party() -> Response:
    return _page("party/setup")


@pages.get("/party/<id>", defaults={"page": "find"})
@pages.get("/party/<id>/<any(desk, cards, screen):page>")
def party(id: str, page: str) -> Response:
    return _page(f"party/{page}")


@pages.get("/campaign/<id>", defaults={"page": "ranking"})
@pages.get("/campaign/<id>/counter", defaults={"page": "counter"})
def campaign(id: str, page: str) -> Response:
    return _page(f"campaign/{page}")


@pages.get("/docs")
def docs() -> Response:
    return _page("docs", images=" data:")  # Swagger UI's icons are inline


def _page(name: str, images: str = "") -> Response:
    root = "../" * (request.path.count("/") - 1)
    folder = PurePosixPath("pages", name)
    sources = {"script": f"{folder}/{folder.name}.js", "styles": f"{folder}/index.css"}
    response = make_response(render_template(f"{folder}/index.html", root=root, **sources))
    # Each visit asks for the present release, but Back and a restored tab may use the kept copy.
    response.headers["Cache-Control"] = "private, max-age=0"
    response.vary.add("Accept")
    response.add_etag(weak=True)
    compressed(with_page_policy(response, images)).make_conditional(request)
    return response


@pages.app_template_global()
def embedded_json() -> str:
    """Returns what web/embedded.js reads, escaped so that no text in it can end its element."""
    about = about_deployment(current_app.extensions["jinhua"].settings, request)
    return encode({"about": about, "rules": _rules_by_language()}).decode().replace("<", r"\u003c")


@cache
def _rules_by_language() -> Raw:
    return Raw(encode({"en": rulebooks("en"), "zh": rulebooks("zh")}))


def with_page_policy(response: Response, images: str = "") -> Response:
    response.headers["Content-Security-Policy"] = _POLICY.format(images=images)
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
