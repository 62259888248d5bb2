"""The ranking page of a campaign, on a mall's screen and on a phone."""

from playwright.sync_api import expect

from tests.support.campaigns import create_campaign
from tests.web.pages import LONGEST
from tests.web.sight import in_sight, resize, texts_in_sight

TIERS = ["zhuangyuan", "duitang", "sanhong", "sijin", "erju", "yixiu"]
BOXES = "all => all.map((each) => JSON.stringify(each.getBoundingClientRect()))"
SPILLS = "all => all.filter((each) => each.offsetHeight > each.parentElement.offsetHeight).length"
# A poll's pause ends when the test says so.
PACED = """const wait = setTimeout;
window.setTimeout = (then, ms) => (ms === 3000 ? (window.poll = then) : wait(then, ms));"""


def poll(page):
    page.wait_for_timeout(1050)  # The server shares a view for a second.
    page.evaluate("poll()")


def test_it_follows_a_campaign_calmly_to_its_end(api, visit, site, accessible):
    ranks = [{"to": to, "name": f"Prize {to}"} for to in (1, 3, 10, 100)]
    campaign = create_campaign(api, seed="mall", prizes=dict.fromkeys(TIERS, 20), ranks=ranks)
    names = ["<img src=x>", LONGEST, "مريم", "小禾", "小禾", None, *"ABCDEF"]
    for number, name in enumerate(names):
        campaign.roll_for(f"p{number}", "yixiu", **{"name": name} if name else {})
    page = visit(f"{site}/campaign/{campaign.id}", projector=True, script=PACED)
    leaders, wins = page.locator("#leaders .name"), page.locator("#wins .name")
    expect(leaders).to_have_text([name or "Anonymous" for name in names[:10]])
    expect(wins).to_have_text([*"FEDC"])
    in_sight(page.locator("#seeded"))
    boxes = page.locator("#board li").evaluate_all(BOXES)

    for number, tier in enumerate(["erju", "sanhong", "erju", "erju", "erju", "erju"]):
        campaign.roll_for(f"q{number}", tier, name=f"Q{number}")
    campaign.move("ban", player="p11", banned=True)
    poll(page)
    expect(wins).to_have_text(["Q1", "Anonymous", "E", "D"])
    expect(leaders.first).to_have_text("Q1")
    expect(page.locator("#tiers .left").nth(4)).to_have_text("15 left")
    assert page.locator("#leaders li").evaluate_all(BOXES) == boxes[:10]

    campaign.move("end", force=True)
    poll(page)
    expect(page.locator("#status")).to_have_text("The results are final")
    fairness = campaign.get()["fairness"]
    proof = [
        fairness["commitment"],
        fairness["server_seed"],
        f"jinhua verify {site}{campaign.path}",
    ]
    for size in [(1920, 1080), (1080, 1920)]:
        resize(page, size)
        assert texts_in_sight(page, "#proof dd") == proof
        assert len(texts_in_sight(page, "#leaders .points, #wins .prize, #tiers .left")) == 20
        assert page.locator("#board li > .fit").evaluate_all(SPILLS) == 0
    resize(page, (360, 720))
    expect(page.locator("#followers li:visible, #ranks li:visible")).to_have_count(7 + 4)
    accessible(page)
    asked = {url for url in page.requested if "/web/" not in url}
    assert asked == {page.url, f"{site}{campaign.path}/view"}


def test_it_waits_by_the_campaign_s_clock_and_says_when_it_is_cut_off_or_deleted(
    api, visit, site, redis_server
):
    campaign = create_campaign(api, starts_at="2099-09-20T10:00:00", ends_at="2099-09-30T10:00:00")
    campaign.set_clock(redis_server.client, "2099-09-20T08:30:00+08:00")
    url = f"{site}/campaign/{campaign.id}"
    page = visit(url, script=PACED, locale="zh-CN", timezone_id="America/Lima")
    page.tolerated += ["ERR_FAILED", "404"]
    expect(page.locator("#status")).to_contain_text("2099年9月20日 10:00 (Asia/Shanghai) 开始")
    expect(page.locator("#empty")).to_have_text("距开始还有 1 小时 30 分钟")

    campaign.set_clock(redis_server.client, "2099-09-30T10:00:00+08:00")
    page.route("**/view", lambda route: route.abort())
    poll(page)
    in_sight(page.locator("#offline"))
    page.unroute("**/view")
    expect(page.locator("#status")).to_contain_text("博饼已结束")
    expect(page.locator("#offline")).to_be_hidden()

    assert campaign.send("", method="DELETE").status_code == 204
    poll(page)
    expect(page.locator("#gone")).to_be_visible()
    expect(page.locator("#main")).to_be_hidden()
