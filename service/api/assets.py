"""The pages' bundled scripts, styles and pictures, which `npm run build` names by their content."""

import json
from functools import cache
from importlib.resources import files
from pathlib import PurePath

from flask import Blueprint, Response, abort, send_from_directory

from service.api.http.compression import compressed, to_gzip

assets = Blueprint("assets", __name__)

# They are read at the start, so that a running server never serves a later release's files.
_BUNDLES = {file.name: file.read_bytes() for file in (files("service") / "web/dist").iterdir()}
_MANIFEST: dict[str, str] = json.loads(_BUNDLES.pop("manifest.json"))
# Python's own table of types is the machine's, and on some machines it is wrong for scripts.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_SWAGGER_UI = str(files("flask_swagger_ui") / "dist")
_to_gzip_once = cache(to_gzip)


@assets.app_template_global()
def asset(source: str) -> str:
    """Returns the address of a source's bundle, relative to the service's root."""
    return f"web/{_MANIFEST[source]}"


@assets.get("/web/<path:name>")
def bundle(name: str) -> Response:
    if name not in _BUNDLES:
        abort(404)
    response = Response(_BUNDLES[name], mimetype=_MEDIA_TYPES[PurePath(name).suffix])
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return compressed(response, _to_gzip_once)


@assets.get("/swagger-ui/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>")
def swagger_ui(name: str) -> Response:
    return send_from_directory(_SWAGGER_UI, name)
