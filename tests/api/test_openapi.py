import os
import subprocess

import pytest
from openapi_spec_validator import validate

from service.api.openapi.document import document
from tests.support.api import ENDLESS, SPEC, closed_validator
from tests.support.campaigns import create_campaign
from tests.support.card_night import CardTable
from tests.support.parties import create_party
from tests.support.servers import BIN, OTHER_TOOL, ROOT

OPERATIONS = {
    operation["operationId"]: (method, path, operation)
    for path, operations in SPEC["paths"].items()
    for method, operation in operations.items()
}


def test_the_document_is_valid():
    validate(SPEC)


def test_the_document_is_current(api):
    assert api.get("/openapi.yaml").text == document(), (
        "Run: .venv/bin/python -m service.api.openapi > openapi.yaml"
    )


def ready_game(api, name, label):
    source = "table" if label in ("real", "by_pattern") or name in ("undo", "reopen") else "server"
    game = "zhajinhua" if name == "deal" else "bobing"
    setup = {"start": {"lobby": True}, "set_timer": {"timer": 600}}.get(name, {})
    table = api.create(2, game=game, source=source, protected=True, **setup)
    if name in ("undo", "correct"):
        table.roll("123456")
    if name == "reopen":
        table.move("end")
    return table


def ready_night(api, name):
    table = CardTable(api, 2, betting={"compare_from": 1})
    if name != "give_chips":
        table.move("deal" if name == "act" else "end")
        table.tokens["host"] = table.seats[1]
    return table


def ready_party(api, name):
    party = create_party(api, 20)
    for label in ("22", "1"):
        party.move("move", ref="00001", table=label)
    if name in ("end_party", "make_playoff"):
        for table in party.tables.values():
            table.send("autoplay")  # Table 22 is empty.
    if name == "make_playoff":
        party.move("end")
    if name == "merge_guests":
        party.move("guests", name="Guest 17", ref="g-7k2m9x4qp1")
    return party


@pytest.mark.parametrize(
    "name",
    [
        name
        for name, (*_, each) in OPERATIONS.items()
        if "application/json" in each.get("requestBody", {}).get("content", ())
    ],
)
def test_every_request_has_examples_that_work(api, name):
    method, path, operation = OPERATIONS[name]
    examples = operation["requestBody"]["content"]["application/json"]["examples"]
    assert examples
    for label, example in examples.items():
        if name in ("act", "give_chips", "reveal"):
            table = ready_night(api, name)
        elif "/campaigns/" in path:
            table = create_campaign(api)
            table.move("grant", player="oX3k9-customer-1042", rolls=1)
        else:
            table = ready_party(api, name) if "/parties/" in path else ready_game(api, name, label)
        headers = {
            "Authorization": f"Bearer {table.tokens['invite' if name == 'claim_seat' else 'host']}"
        }
        url = path.format(id=table.id, seat=1)
        answer = api.request(method, url, json=example["value"], headers=headers)
        has_a_code = name in ("exchange_code", "redeem_voucher")  # No example's code can exist.
        assert answer.status_code in ((404,) if has_a_code else (200, 201))


def test_example_replies_fit_their_schemas():
    replies = [reply for *_, each in OPERATIONS.values() for reply in each["responses"].values()]
    shown = [
        each for reply in replies for each in reply.get("content", {}).values() if "example" in each
    ]
    assert len(shown) > 10
    for content in shown:
        closed_validator(content["schema"]["$ref"]).validate(content["example"])


def test_schemathesis_finds_no_5xx_and_no_reply_off_its_schema(server, connect, tmp_path):
    api = connect(server)
    real, drawn = api.create(source="table", protected=True), api.create(**ENDLESS)
    cards, over = api.create(game="zhajinhua"), api.create()
    over.move("end")
    real.roll("144356")
    aims = {
        real: [
            "skip",
            "undo",
            "add_player",
            "change_player",
            "replace_token",
            "get_tokens",
            "correct",
            "list_moves",
            "set_order",
            "change_prizes",
            "call_last_round",
        ],
        drawn: ["roll", "autoplay", "list_events", "get_results", "get_results_csv"],
        cards: ["deal"],
        ready_night(api, "act"): ["act"],
        ready_night(api, "give_chips"): ["give_chips"],
        over: ["stream_events", "get_view", "end"],
        create_campaign(api, rolls_per_day=1_000, prizes={"yixiu": 5}): [
            *(
                "roll_in_campaign",
                "grant_rolls",
                "ban_player",
                "redeem_voucher",
                "restock_campaign",
            ),
            *("change_campaign", "get_campaign_results", "list_campaign_events"),
            "get_campaign_player",
        ],
        (party := create_party(api, 20)): [
            *("get_party", "find_guests", "get_party_results", "seat_guest", "move_guest"),
            *("change_party_prizes", "call_party_last_round", "make_playoff", "remove_table"),
            *("edit_guest", "merge_guests", "collect_prizes", "set_party_addresses", "put_logo"),
            "match_names",
        ],
    }
    config = [
        f"""
        [[operations]]
        include-operation-id = {operations}
        headers = {{ Authorization = "Bearer {table.tokens["host"]}" }}
        parameters = {{ "path.id" = "{table.id}", "query.wait" = 0 }}
        """
        for table, operations in aims.items()
    ]
    # The others meet only a missing game, so they are fuzzed but not tried at every boundary.
    aimed = {name for operations in aims.values() for name in operations}
    others = [
        name for name, (_, path, _) in OPERATIONS.items() if "{id}" in path and name not in aimed
    ]
    config += [
        f"""
        [[operations]]
        include-operation-id = {others}
        phases = {{ coverage = {{ enabled = false }} }}
        [phases.coverage]
        unexpected-methods = []
        """
    ]
    (tmp_path / "schemathesis.toml").write_text("".join(config))
    conformances = [
        f"{part}_conformance" for part in ("status_code", "content_type", "response_schema")
    ]
    flags = f"--checks not_a_server_error,{','.join(conformances)} --seed 1 --max-examples 10"
    flags += " --phases examples,coverage,fuzzing --no-color"
    command = [
        BIN / "schemathesis",
        "run",
        ROOT / "openapi.yaml",
        "--url",
        server.url,
        *flags.split(),
    ]
    options = {"env": os.environ | OTHER_TOOL, "capture_output": True, "text": True}
    run = subprocess.run(command, cwd=tmp_path, timeout=700, **options)
    assert run.returncode == 0, run.stdout[-6000:]
    assert all(table.get()["seq"] > 0 for table in aims if table is not party)
    assert len(party.get("results")["guests"]) > 20
    real.assert_books_balance()
