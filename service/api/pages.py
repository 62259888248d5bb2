"""What a browser gets: the pages and the interactive reference, all from local files."""

from importlib.resources import files
from pathlib import PurePosixPath

from flask import Blueprint, Response, make_response, render_template, request

from service.api.games import GAME_NAMES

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


@pages.get("/docs")
def docs() -> Response:
    return _page("docs", images=" data:")  # Swagger UI's icons are inline


def _page(name: str, images: str = "") -> Response:
    root = "../" * (request.path.count("/") - 1)
    folder = PurePosixPath("pages", name)
    sources = {"script": f"{folder}/{folder.name}.js", "styles": f"{folder}/index.css"}
    response = make_response(render_template(f"{folder}/index.html", root=root, **sources))
    response.cache_control.no_cache = True
    response.vary.add("Accept")
    return with_page_policy(response, images)


def with_page_policy(response: Response, images: str = "") -> Response:
    response.headers["Content-Security-Policy"] = _POLICY.format(images=images)
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
