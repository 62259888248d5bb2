import re

from tests.support.api import faults, ok, refusal
from tests.support.parties import create_party
from tests.support.servers import RedisServer


def exchange(api, code):
    return api.post("/codes", json={"code": code})


def test_a_code_gives_its_token_however_it_is_typed(api):
    party = create_party(api, 40, table_size=1)
    tokens = party.created["tokens"]
    assert ok(exchange(api, tokens["code"])) == {
        "party": party.id,
        "game": None,
        "token": party.token,
    }
    wide = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
    for table in tokens["tables"]:
        code, expected = (
            table["code"],
            {"party": party.id, "game": table["game"], "token": table["host"]},
        )
        assert re.fullmatch(r"(-[0-9A-HJKMNP-TV-Z]{4}){3}", f"-{code}")
        misread = code.replace("0", "O").replace("1", "l").replace("-", " ")
        for typed in (code.lower().replace("-", ""), f" {misread}\n", code.translate(wide)):
            assert ok(exchange(api, typed)) == expected
    assert len({table["code"] for table in tokens["tables"]}) == 40


def test_replacing_a_token_replaces_its_code_and_a_reset_does_not(api):
    party = create_party(api, 2, table_size=1)
    former = party.get("tokens")
    party.move("reset")
    party.move("guests", name="Zoe", table="new")
    party.tables["1"].move("token")
    party.token = party.tokens["host"] = party.move("token")["token"]
    now = party.get("tokens")
    for gone in (former["code"], former["tables"][0]["code"]):
        assert refusal(exchange(api, gone)) == (404, "not_found")
    assert ok(exchange(api, now["code"]))["token"] == party.token
    assert now["tables"][1] == former["tables"][1]
    for table in now["tables"]:
        assert ok(exchange(api, table["code"]))["token"] == table["host"]
    party.send("", method="DELETE")
    assert refusal(exchange(api, now["code"])) == (404, "not_found")


def test_a_mistyped_code_is_explained_without_being_quoted_and_guesses_are_limited(api_with, stack):
    api = api_with(stack.enter_context(RedisServer()).url, rate_limit=2)
    assert "has 11" in faults(exchange(api, "7K2M-9X4Q-P1Z"))["/code"]
    detail = faults(exchange(api, "7K2M-9U4Q-P1ZD"))["/code"]
    assert ("Character 6" in detail, "7K2M" in detail) == (True, False)
    assert [exchange(api, "7K2M-9X4Q-P1ZD").status_code for _ in range(3)] == [404, 404, 429]
