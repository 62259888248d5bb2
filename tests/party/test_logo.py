import base64
import io
import random

import pytest
from PIL import Image

from tests.support.api import faults, ok, refusal
from tests.support.parties import create_party


def picture(kind, size=(40, 20), mode="RGB", noise=False):
    image = Image.new(mode, size)
    if noise:
        image.frombytes(random.Random(1).randbytes(3 * size[0] * size[1]))
    image.save(content := io.BytesIO(), kind)
    return content.getvalue()


def upload(party, content, **request):
    return party.send("logo", method="PUT", content=content, **request)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_anybody_gets_the_logo_as_a_picture_and_never_as_anything_that_runs(api, kind):
    party, content = create_party(api), picture(kind) + b"<script>alert(1)</script>"
    file = {"file": ("logo.html", content, "text/html")}
    version = ok(party.send("logo", method="PUT", files=file))["logo"]
    served = api.get(f"{party.path}/logo", params={"v": version})
    assert (served.content, served.headers["Content-Type"]) == (content, f"image/{kind.lower()}")
    assert served.headers["X-Content-Type-Options"] == "nosniff"
    assert "sandbox" in served.headers["Content-Security-Policy"]
    assert "immutable" in served.headers["Cache-Control"]

    assert ok(upload(party, picture(kind, (9, 9))))["logo"] != version
    assert api.get(f"{party.path}/logo?v={version}").headers["Cache-Control"] == "no-store"
    assert ok(party.send("logo", method="DELETE"))["logo"] is None
    assert refusal(api.get(f"{party.path}/logo")) == (404, "not_found")


def test_anything_else_is_refused_by_its_cause_and_the_logo_stays(api):
    party = create_party(api)
    before = ok(upload(party, picture("PNG")))["logo"]
    for content, words in [
        (b'<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>', "not a PNG"),
        (picture("GIF"), "not a PNG"),
        (b"", "not a PNG"),
        (picture("PNG", noise=True)[:-200], "cut short"),
        (picture("JPEG", noise=True)[:-200], "cut short"),
        (picture("WEBP", noise=True)[:-200], "cut short"),
        (picture("PNG", (4_000, 2_501), "1"), "4,000 by 2,501"),
    ]:
        assert words in faults(upload(party, content))[""]
    assert refusal(upload(party, picture("PNG", (700, 700), noise=True))) == (413, "too_large")
    assert party.get()["logo"] == before


def test_the_largest_logo_outlasts_a_reset_and_is_in_next_years_copy(api):
    party, content = create_party(api), picture("PNG", (580, 580), noise=True)
    assert len(content) > 1_000_000
    ok(upload(party, content))
    party.move("reset")
    setup = party.get("setup")
    assert base64.b64decode(setup["logo"]) == content
    assert api.get(f"{create_party(api, **setup).path}/logo").content == content
    for wrong in ("not base64!", "金花", base64.b64encode(b"text").decode()):
        assert "/logo" in faults(api.post("/parties", json=setup | {"logo": wrong}))


def test_the_party_keeps_its_addresses_and_takes_only_web_addresses(api):
    party = create_party(api)

    def change(**body):
        return party.send("", body, method="PATCH")

    ok(change(printed_address="http://10.0.0.5:8000/"))
    ok(change(shown_address="https://[fd00::1]:8443/bobing/"))
    cleared = ok(change(shown_address=""))
    assert (cleared["printed_address"], cleared["shown_address"]) == ("http://10.0.0.5:8000/", None)
    for wrong in ("javascript:alert(1)", "http://a@b/", "http://a/#token", "10.0.0.5"):
        assert "/shown_address" in faults(change(shown_address=wrong))
