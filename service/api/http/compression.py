"""Compresses the replies that ask for it.

A compressed reply's length shows whether users' text in it repeats a secret beside it, even through
TLS. So no route compresses a reply that can hold a token, a code or a hidden card.
"""

import gzip
from collections.abc import Callable
from functools import partial

from flask import Response, request

from service.api.http.responses import in_pieces

# A shorter reply fits in one packet anyway.
_LEAST_BYTES = 1_000

to_gzip = partial(gzip.compress, compresslevel=6, mtime=0)


def compressed(response: Response, compress: Callable[[bytes], bytes] = to_gzip) -> Response:
    """It uses gzip, the only coding that browsers offer over plain HTTP."""
    response.vary.add("Accept-Encoding")
    body = response.get_data()
    if len(body) >= _LEAST_BYTES and request.accept_encodings["gzip"]:
        body = compress(body)
        response.content_encoding = "gzip"
    response.response, response.content_length = in_pieces(body), len(body)
    return response
