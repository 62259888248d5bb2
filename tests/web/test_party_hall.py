"""A party in its hall: a new address, the logo, and the sounds."""

import io
import json

from PIL import Image
from playwright.sync_api import expect

from tests.support.parties import create_party
from tests.support.servers import ROOT, eventually
from tests.web.organising import agree, at_desk, holds, opened_party, press, printed_pages
from tests.web.pages import LONGEST, as_host, button
from tests.web.test_party_setup import start_from

COUNT_NOTES = """
window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes.push(this.type); start.call(this, at); };
"""
RENDER = """async (source) => {
  const synth = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  let seed = 1;
  Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const levels = [];
  for (const sounds of [["rattle"], ["fanfare"], ["rattle", "rattle", "fanfare"]]) {
    const context = new OfflineAudioContext(1, 5 * 24000, 24000);
    for (const sound of sounds) synth[sound](context);
    const samples = (await context.startRendering()).getChannelData(0);
    const peak = (part) => part.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    levels.push([peak(samples), peak(samples.slice(-2400))]);
  }
  return levels;
}"""


def logo_file(size, colour, background=(0, 0, 0, 0)):
    image = Image.new("RGBA", size, background)
    image.paste(colour, (size[0] // 4, size[1] // 4, size[0] // 2, size[1] // 2))
    image.save(content := io.BytesIO(), "PNG")
    return {"name": "logo.png", "mimeType": "image/png", "buffer": content.getvalue()}


def test_cards_from_the_office_need_not_be_printed_again(visit, server, site, api, accessible):
    party = create_party(api, 4, table_size=2, source="table")
    office, vpn = f"http://office.test:{server.port}", f"http://vpn.test:{server.port}"
    about = api.get("/about").json() | {"network_urls": [vpn, office]}
    laptop = visit(f"{server.url}/healthz")
    laptop.tolerated.append("404")  # This page has no icon.
    laptop.route("**/about", lambda route: route.fulfill(json=about))
    laptop.clock.install()
    laptop.goto(f"{server.url}/party/{party.id}/cards#organiser={party.token}")
    expect(laptop.locator("#network")).to_contain_text("several addresses")
    laptop.get_by_label("address on the Wi-Fi").fill(office)
    expect(button(laptop, "Print")).to_be_enabled()
    assert party.get()["printed_address"] is None
    with laptop.expect_response(f"**{party.path}"):
        printed_pages(laptop, "A4")
    eventually(lambda: party.get()["printed_address"] == f"{office}/")

    laptop.goto(at_desk(server.url, party))
    expect(button(laptop, "Show my link")).to_be_visible()
    expect(laptop.locator("#moved")).to_have_count(0)
    about["network_urls"] = [vpn, site]
    laptop.clock.fast_forward(10_000)
    expect(laptop.locator("#moved")).to_contain_text("office.test")
    accessible(laptop)
    press(laptop, f"Show party.test:{server.port} on the big screen")
    screen = visit(f"{server.url}/party/{party.id}/screen", projector=True)
    expect(screen.locator("#address-text")).to_have_text(f"party.test:{server.port}")
    assert holds(screen.locator("#address"), f"{site}/party/{party.id}")
    assert screen.locator("#address .qr").bounding_box()["height"] > 800

    first, second = party.tables.values()
    phone = visit(f"{site}/party/{party.id}")
    for table, typed in [(first, first.tokens["code"].lower()), (second, as_host(office, second))]:
        phone.goto(f"{site}/party/{party.id}")
        expect(phone.locator("#to-play")).to_contain_text("will not open")
        phone.get_by_label("Type the code from your strip").fill(typed)
        button(phone, "Go").click()
        expect(phone.locator("#role")).to_have_text("Captain")
        assert phone.url.startswith(f"{site}/table/{table.id}")

    press(laptop, "Take it down")
    expect(screen.locator("#room")).to_be_visible()
    expect(laptop.locator("#moved")).to_have_count(0)
    laptop.goto(f"{server.url}/party/{party.id}/cards?table=1")
    expect(button(laptop, "Print")).to_be_enabled()
    expect(laptop.locator(".typed-code")).to_contain_text(site)
    printed_pages(laptop, "A4")
    assert party.get()["printed_address"] == f"{office}/"


def test_a_logo_shows_on_the_screen_on_paper_and_next_year(visit, site, api):
    party = create_party(api, 20, title=LONGEST * 3)
    desk = visit(at_desk(site, party))
    desk.tolerated.append("422")
    chooser = desk.locator("#logo-file")
    for content, said in [(b"<svg/>", "not a PNG, JPEG or WebP"), (bytes(2**20 + 1), "over 1 MiB")]:
        chooser.set_input_files({"name": "logo.png", "mimeType": "image/png", "buffer": content})
        expect(desk.locator("#notice")).to_contain_text(said)
    for file, plate in [
        (logo_file((900, 60), "navy"), "white"),
        (logo_file((50, 50), "navy", "black"), "none"),
        (logo_file((60, 900), "white"), "dark"),
    ]:
        chooser.set_input_files(file)
        expect(desk.locator(".logo")).to_have_attribute("data-plate", plate)

    page = visit(f"{site}/party/{party.id}/cards#organiser={party.token}")
    expect(page.locator(".printout .logo")).to_have_count(3)
    assert printed_pages(page, "Letter") == 3
    page.goto(f"{site}/party")
    saved = start_from(page, json.dumps(party.get("setup")).encode())
    expect(saved).to_contain_text("filled in")
    expect(page.get_by_label("Keep the saved logo")).to_be_checked()
    button(page, "Create the party").click()
    assert api.get(f"{opened_party(page, api).path}/logo").content == file["buffer"]

    page.goto(f"{site}/party/{party.id}/screen")
    expect(page.locator("#brand .logo")).to_be_visible()
    press(desk, "Remove the logo")
    agree(desk, "Take the logo off", "Remove the logo")
    expect(page.locator(".logo")).to_have_count(0)


def test_the_sounds_are_neither_silent_nor_clipped_and_die_away(visit):
    source = (ROOT / "service/web/pieces/sound/synth.js").read_text()
    for peak, at_the_end in visit("about:blank").evaluate(RENDER, source):
        assert 0.1 < peak < 1
        assert at_the_end == 0


def test_a_phone_rings_only_when_asked_and_remembers(visit, site, api):
    table = create_party(api).tables["1"]
    phone = visit(as_host(site, table), script=COUNT_NOTES, has_touch=True)

    def notes_of_a_roll():
        before, dice = phone.evaluate("notes.length"), table.move("roll")["dice"]
        expect(phone.locator(".bowl")).to_have_attribute("aria-label", ", ".join(map(str, dice)))
        return phone.evaluate("notes.length") - before

    phone.locator("#headline").tap()
    assert notes_of_a_roll() == 0
    button(phone, "Sound").tap()
    assert notes_of_a_roll() > 0
    phone.reload()
    expect(button(phone, "Sound")).to_have_attribute("aria-pressed", "false")
    phone.locator("#headline").tap()
    expect(button(phone, "Sound")).to_have_attribute("aria-pressed", "true")
    assert phone.evaluate("notes.length") == 0
    button(phone, "Sound").tap()
    assert notes_of_a_roll() == 0


def test_the_big_screen_has_a_fanfare_after_a_tap_and_remembers_its_mute(visit, site, api):
    party = create_party(api, source="table")
    screen = visit(f"{site}/party/{party.id}/screen", projector=True, script=COUNT_NOTES)
    screen.locator("#tables").click()
    party.tables["1"].roll("444423")
    expect(screen.locator("#announcement")).to_be_visible()
    assert "triangle" in screen.evaluate("notes")
    button(screen, "Sound").click()
    screen.reload()
    screen.locator("#tables").click()
    expect(button(screen, "Sound")).to_have_attribute("aria-pressed", "false")
