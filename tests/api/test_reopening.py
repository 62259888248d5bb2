from tests.support.api import prizes, refusal

NOTHING, YIXIU = "112235", "411235"
NOT_ALLOWED = 409, "move_not_allowed"


def status(event):
    return event["status"], event["end_reason"], event["final"]


def test_a_confirmed_result_is_reopened_corrected_and_confirmed_again(api):
    table = api.create(2, source="table", prizes=prizes(yixiu=1), rules={"ending": "at_once"})
    table.roll(NOTHING, YIXIU)
    assert refusal(table.send("reopen")) == NOT_ALLOWED
    table.move("end")
    reopened = table.move("reopen", reason="Mistyped")
    assert status(reopened) == ("finished", "prizes_gone", False)
    assert reopened["message"] == "The result is opened again for correction (Mistyped)"
    assert refusal(table.send("roll", {"dice": YIXIU})) == (409, "game_over")
    table.move("correct", seq=1, dice=YIXIU, drop=True)
    assert status(table.move("end")) == ("finished", "prizes_gone", True)
    results, _ = table.assert_books_balance()
    assert [each["total"] for each in results["players"]] == [1, 0]

    table.move("reopen")
    assert status(table.move("correct", seq=1, dice=NOTHING)) == ("playing", None, False)
    assert table.roll(YIXIU)["seat"] == 2


def test_a_game_that_the_host_cut_short_plays_on_and_real_cards_are_undone(api):
    table = api.create(2, game="zhajinhua", source="table")
    table.move("deal", hands=["As Ks Qs", "2h 3d 9c"])
    table.move("end")
    assert status(table.move("reopen")) == ("playing", None, False)
    assert table.move("undo")["undoes"] == 1
    assert [each["wins"] for each in table.get("results")["players"]] == [0, 0]


def test_a_drawn_game_is_never_reopened_since_its_seed_is_out(api):
    for game in ("bobing", "playoff", "zhajinhua", "sanzhang"):
        table = api.create(game=game)
        table.move("end")
        assert refusal(table.send("reopen")) == NOT_ALLOWED
