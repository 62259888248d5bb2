"""Takes the guides' screenshots in both languages, on a service that it starts and stops.

After scripts/test has set up .venv, run:  .venv/bin/python -m scripts.screenshots
"""

import base64
import random
import shutil
from itertools import product

import httpx
from playwright.sync_api import sync_playwright

from tests.support.servers import ROOT, Serve

IMAGES = ROOT / "docs/guide/images"
# The pages only put this address into links. Nothing connects to it.
EXAMPLE_ADDRESS = "192.168.1.23:8000"
PHONE, LAPTOP = (360, 720, 1.5), (1100, 660, 1)
TIERS = ["zhuangyuan", "duitang", "sanhong", "sijin", "erju", "yixiu"]
COUNTS, PRICES = [1, 2, 4, 8, 16, 32], [300, 80, 40, 20, 10, 5]
SAMPLES = {
    "en": {
        "table": "Mid-Autumn at home",
        "party": "Mid-Autumn dinner",
        "night": "Friday cards",
        "friends": ["Ann", "Bob", "Cai", "Dee", "Eli", "Fay"],
        "staff": [
            f"{given} {family}"
            for given, family in product(
                ["Amy", "Ben", "Cara", "Dan", "Eva", "Finn", "Gia", "Hal", "Ivy", "Jon"],
                ["Tan", "Lim", "Ong", "Lee", "Goh", "Chua", "Yap", "Sy", "Koh", "Teo", "Uy", "Ng"],
            )
        ],
        "headings": ["Staff number", "Name", "Department"],
        "groups": ["Finance", "Sales", "Research"],
        "prizes": ["Rice cooker", "Quilt", "Cooking oil", "Tea", "Towel", "Soap"],
        "sought": "Amy L",
        "mall": "Mid-Autumn at Harbour Mall",
        "rank_prizes": ["Phone", "Bicycle", "Mooncakes"],
    },
    "zh": {
        "table": "中秋家宴",
        "party": "中秋博饼晚宴",
        "night": "周五牌局",
        "friends": ["阿公", "阿嬷", "大伯", "小姑", "小明", "小红"],
        "staff": [
            family + given
            for given, family in product(
                ["小禾", "文川", "海燕", "志明", "雅婷", "建华", "思远", "佳怡", "俊杰", "淑芬"],
                "陈林黄王李张吴郑蔡许苏杨",
            )
        ],
        "headings": ["工号", "姓名", "部门"],
        "groups": ["财务部", "市场部", "研发部"],
        "prizes": ["电饭煲", "蚕丝被", "花生油", "茶叶", "毛巾", "香皂"],
        "sought": "林小",
        "mall": "海湾商场中秋博饼",
        "rank_prizes": ["手机", "自行车", "月饼礼盒"],
    },
}


class Camera:
    """Sets games up through the API, and photographs their pages in one language."""

    def __init__(self, browser, api, lang):
        self.browser, self.api, self.lang = browser, api, lang
        self.url = str(api.base_url)
        self.sample = SAMPLES[lang]
        self.chance = random.Random(8)
        self.prizes = {
            tier: {"count": count, "name": name, "value": price}
            for tier, count, name, price in zip(
                TIERS, COUNTS, self.sample["prizes"], PRICES, strict=True
            )
        }

    def post(self, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.api.post(path, json=body, headers=headers).raise_for_status().json()

    def roll(self, game, token, times):
        for _ in range(times):
            dice = self.chance.choices(range(1, 7), k=6)
            if self.post(f"/games/{game}/roll", token, dice=dice)["turn"] is None:
                return

    def show_address(self, party, address):
        headers = {"Authorization": f"Bearer {party['tokens']['organiser']}"}
        body = {"shown_address": address}
        self.api.patch(f"/parties/{party['id']}", json=body, headers=headers).raise_for_status()

    def open(self, path, device):
        width, height, scale = device
        page = self.browser.new_page(
            viewport={"width": width, "height": height},
            device_scale_factor=scale,
            locale=self.lang,
            reduced_motion="reduce",
        )
        page.goto(self.url)
        page.fill("#address", EXAMPLE_ADDRESS)
        page.goto(self.url + path)
        return page

    def save(self, page, name, only=None):
        """Saves the window, or one element, as WebP, which Playwright's own call cannot write."""
        page.wait_for_timeout(2000)
        window = page.evaluate("({x: scrollX, y: scrollY, width: innerWidth, height: innerHeight})")
        box = page.locator(only).first.bounding_box() if only else window
        options = {"clip": box | {"scale": page.evaluate("devicePixelRatio")}, "quality": 70}
        options |= {"format": "webp", "captureBeyondViewport": bool(only)}
        shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", options)
        (IMAGES / f"{name}.{self.lang}.webp").write_bytes(base64.b64decode(shot["data"]))
        page.close()

    def front_page(self):
        page = self.open("/", LAPTOP)
        page.fill("#title", self.sample["table"])
        page.fill("#names", "\n".join(self.sample["friends"]))
        page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
        self.save(page, "front")

    def table(self):
        setup = {"title": self.sample["table"], "players": self.sample["friends"]}
        game = self.post("/games", **setup, prizes=self.prizes, source="table", protected=True)
        path, tokens = f"/table/{game['id']}", game["tokens"]
        self.save(self.open(f"{path}#invite={tokens['invite']}", PHONE), "join")
        self.roll(game["id"], tokens["host"], 38)
        self.post(f"/games/{game['id']}/roll", tokens["host"], dice="444411")
        self.save(self.open(path, LAPTOP), "table")
        self.save(self.open(f"{path}#host={tokens['host']}", PHONE), "host")

    def card_night(self):
        setup = {"game": "sanzhang", "title": self.sample["night"], "seed": "金花", "lobby": True}
        game = self.post("/games", **setup)
        path, host = f"/games/{game['id']}", game["tokens"]["host"]
        seats = [
            self.post(f"{path}/players", game["tokens"]["invite"], name=name)["token"]
            for name in self.sample["friends"][2:]
        ]
        self.save(self.open(f"/table/{game['id']}#host={host}", PHONE), "lobby")
        self.post(f"{path}/start", host)
        self.post(f"{path}/deal", host)
        for seat, action in [(0, "call"), (1, "call"), (2, "fold"), (3, "call"), (0, "look")]:
            self.post(f"{path}/act", seats[seat], action=action)
        self.save(self.open(f"/table/{game['id']}#seat=1&token={seats[0]}", PHONE), "cards")

    def party(self):
        staff = self.chance.sample(self.sample["staff"], 120)
        guests = [
            {"ref": f"{number:05}", "name": name, "group": self.sample["groups"][number % 3]}
            for number, name in enumerate(staff, 1)
        ]
        page = self.open("/party", LAPTOP)
        page.fill("#title", self.sample["party"])
        rows = [self.sample["headings"], *(guest.values() for guest in guests)]
        content = "\n".join(map(",".join, rows)).encode()
        upload = {"name": "2026.csv", "mimeType": "text/csv", "buffer": content}
        page.set_input_files("#guests input[type=file]", upload)
        self.save(page, "party-setup")

        setup = {"title": self.sample["party"], "guests": guests, "prizes": self.prizes}
        party = self.post("/parties", **setup, source="table")
        path, organiser = f"/party/{party['id']}", party["tokens"]["organiser"]
        desk = f"{path}/desk#organiser={organiser}"
        self.save(self.open(desk, PHONE), "desk-prepare")
        page = self.open(desk, (1100, 660, 0.75))
        page.goto(f"{self.url}{path}/cards#organiser={organiser}")
        self.save(page, "table-card", only="#printouts > :nth-child(2)")
        page = self.open(path, PHONE)
        page.fill("#name", self.sample["sought"])
        self.save(page, "find")

        first = party["tokens"]["tables"][0]
        self.post(f"/games/{first['game']}/players", first["host"], name=guests[-1]["name"])
        for table in party["tokens"]["tables"]:
            self.roll(table["game"], organiser, self.chance.randrange(30, 220))
        self.save(self.open(f"{path}/screen", (1280, 720, 1)), "screen")
        self.show_address(party, f"http://{EXAMPLE_ADDRESS}/")
        self.save(self.open(f"{path}/screen", (1280, 720, 0.75)), "screen-address")
        self.show_address(party, "")
        for part in ("tables", "guests", "finish"):
            page = self.open(desk, PHONE)
            page.click(f"#tabs [value={part}]")
            self.save(page, f"desk-{part}")
        self.post(f"/parties/{party['id']}/end", organiser, force=True)
        page = self.open(desk, PHONE)
        page.click("#tabs [value=handOut]")
        page.locator(".claim button").first.press("Enter")
        self.save(page, "desk-hand-out")

    def campaign(self):
        prizes = {tier: each | {"count": each["count"] * 50} for tier, each in self.prizes.items()}
        names = self.sample["rank_prizes"]
        ranks = [{"to": to, "name": name} for to, name in zip((1, 3, 10), names, strict=True)]
        campaign = self.post("/campaigns", title=self.sample["mall"], prizes=prizes, ranks=ranks)
        path, tokens = f"/campaign/{campaign['id']}", campaign["tokens"]
        rolls = [
            self.post(f"/campaigns/{campaign['id']}/roll", tokens["operator"], player=n, name=n)
            for n in self.sample["staff"] * 3
        ]
        self.save(self.open(path, (1280, 720, 1)), "campaign")
        page = self.open(f"{path}/counter#counter={tokens['counter']}", LAPTOP)
        page.fill("#voucher", next(roll["prize"]["voucher"] for roll in rolls if roll["prize"]))
        page.keyboard.press("Enter")
        self.save(page, "counter")


def main():
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        Serve() as service,
        httpx.Client(base_url=service.url, timeout=60, trust_env=False) as api,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
        for lang in SAMPLES:
            camera = Camera(browser, api, lang)
            camera.front_page()
            camera.table()
            camera.card_night()
            camera.party()
            camera.campaign()


if __name__ == "__main__":
    main()
