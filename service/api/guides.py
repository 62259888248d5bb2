"""Serves the organisers' guides and openapi.yaml, which a checkout keeps outside the package."""

import re
from pathlib import Path
from urllib.parse import quote

from flask import Blueprint, Response, render_template, request, send_from_directory
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

from service.api.http.compression import compressed
from service.api.http.language import lang_of
from service.api.pages import with_page_policy

guides = Blueprint("guides", __name__)

# A wheel has copies in service/bundled (see pyproject.toml). A checkout has the originals.
_BUNDLED = Path(__file__).parents[1] / "bundled"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else Path(__file__).parents[2]
_MARKDOWN = MarkdownIt().enable("table").use(anchors_plugin, max_level=3)
_LINK_TO_GUIDE = re.compile(r"\]\((\w+)(?:\.zh)?\.md")


@guides.get("/guide/<any(install, party, table):name>")
def guide(name: str) -> Response:
    lang = lang_of(request, strict=False)
    file = f"{name}.zh.md" if lang == "zh" else f"{name}.md"
    source = (_ROOT / "docs/guide" / file).read_text(encoding="utf-8")
    title = source.partition("\n")[0].removeprefix("# ")
    body = _MARKDOWN.render(_LINK_TO_GUIDE.sub(rf"](\1?lang={lang}", source))
    page = render_template("guide.html", zh=lang == "zh", title=title, body=body)
    return compressed(with_page_policy(Response(page, headers={"Vary": "Accept-Language"})))


@guides.get("/guide/images/<name>")
def image(name: str) -> Response:
    return send_from_directory(_ROOT / "docs/guide/images", name, mimetype="image/webp")


@guides.get("/openapi.yaml")
def openapi() -> Response:
    document = (_ROOT / "openapi.yaml").read_bytes()
    if request.root_path:  # Without it, /docs and other tools would call the host's root.
        document += f"servers:\n- url: {quote(request.root_path)}\n".encode()
    return compressed(Response(document, content_type="application/yaml; charset=utf-8"))
