"""The language that a request asks for."""

import re
from functools import lru_cache

from werkzeug.http import parse_accept_header
from werkzeug.wrappers import Request

from service.engine.refusals import InvalidInput
from service.phrase import Lang

_LANGS: dict[str, Lang] = {"en": "en", "zh": "zh"}


def lang_of(request: Request, *, strict: bool = True) -> Lang:
    if request.query_string and (asked := request.args.get("lang")):
        if lang := _known(asked):
            return lang
        if strict:
            raise InvalidInput("The languages are en and zh.", "可用的语言是 en 和 zh。", "lang")
    return _preferred(request.environ.get("HTTP_ACCEPT_LANGUAGE", ""))


@lru_cache(maxsize=64)
def _preferred(header: str) -> Lang:
    for tag, quality in sorted(parse_accept_header(header), key=lambda each: -each[1]):
        if quality and (lang := _known(tag)):
            return lang
    return "en"


def _known(language_tag: str) -> Lang | None:
    return _LANGS.get(re.split("[-_]", language_tag)[0].lower())
