"""A file that is sent as the raw body, or as the multipart field `file`."""

import io

from flask import Request
from werkzeug.formparser import FormDataParser

from service.api.http.body import receive
from service.engine.refusals import InvalidInput


def read_upload(request: Request, most: int) -> tuple[bytes, str]:
    """Returns its bytes, and the charset that they are said to be in."""
    if request.mimetype != "multipart/form-data":
        return receive(request, most), request.mimetype_params.get("charset", "")
    raw = receive(request, most, allowance=4_096)
    parser = FormDataParser(lambda **_: io.BytesIO(), max_form_parts=20)  # type: ignore[arg-type]
    _, fields, files = parser.parse(
        io.BytesIO(raw), request.mimetype, len(raw), request.mimetype_params
    )
    if file := files.get("file"):
        return file.read(), file.mimetype_params.get("charset", "")
    if "file" in fields:
        return fields["file"].encode(), "utf-8"
    raise InvalidInput(
        "Send the file in the field named file.", "请把文件放在名为 file 的字段中。", "file"
    )
