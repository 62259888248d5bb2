"""The front page's box for a code or a link."""

from playwright.sync_api import expect

from tests.support.parties import create_party
from tests.web.pages import Held, button
from tests.web.setting_up import SMALL_PHONE


def enter(page, text):
    page.get_by_label("Have a code or a link?").fill(text)
    button(page, "Go").tap()


def test_a_code_or_a_link_leads_to_its_page(visit, site, api, accessible):
    party = create_party(api, 4, table_size=2, title="Moon")
    tokens = party.get("tokens")
    second = tokens["tables"][1]
    page = visit(site, viewport=SMALL_PHONE, has_touch=True)
    page.tolerated += ["404", "422", "ERR_INTERNET_DISCONNECTED"]
    error = page.locator("#code-error")
    expect(button(page, "Go")).to_be_in_viewport(ratio=1)

    other_code = create_party(api, 1)
    dead = other_code.get("tokens")["code"]
    other_code.send("", method="DELETE")
    unknown, malformed = (api.post("/codes", json={"code": code}).json() for code in (dead, "12"))
    for text, said in [
        (" ", "Type the code"),
        (dead, unknown["detail"]),
        ("12", malformed["errors"][0]["detail"]),
        (f"http://10.0.0.9:8000/table/{second['game'][:20]}", "copied all of it"),
    ]:
        enter(page, text)
        expect(error).to_contain_text(said)
    accessible(page)
    page.context.set_offline(True)
    enter(page, second["code"])
    expect(error).to_contain_text("No answer from the server")
    page.context.set_offline(False)

    codes = Held(page, "**/codes")
    enter(page, second["code"].lower().replace("-", "　"))
    button(page, "Checking…").tap()
    codes.release()
    expect(page).to_have_title("Table 2 · Moon · Jinhua")
    expect(page.locator("#role")).to_have_text("Captain")
    assert codes.routes == []
    page.go_back()
    expect(page.locator("#code")).to_be_empty()

    enter(
        page,
        f"请扫码：https://old.example/party/table/{second['game']}#invite={second['invite']}。",
    )
    expect(page.get_by_text("Who are you?")).to_be_visible()
    page.goto(site)
    enter(page, f"192.168.1.5:8000/party/{party.id}/screen?lang=zh")
    page.wait_for_url(f"{site}/party/{party.id}/screen?lang=zh")

    page.goto(f"{site}/?lang=en")
    enter(page, tokens["code"])
    page.wait_for_url(f"{site}/party/{party.id}/desk*")
    page.wait_for_function(
        "token => localStorage['jinhua:parties']?.includes(token)", arg=party.token
    )
