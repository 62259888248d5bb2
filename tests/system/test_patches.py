"""A stream of patches tells each caller what their own view says, and nothing else."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.api.patches import Unpatchable, patch_between
from tests.support.api import ENDLESS, ok
from tests.support.card_night import CardTable


def apply(value, patch):
    """This follows the words of docs/api.md."""
    if not (isinstance(patch, dict) and isinstance(value, dict | list)):
        return patch
    if isinstance(value, list):
        return [
            apply(old, patch[str(at)]) if str(at) in patch else old for at, old in enumerate(value)
        ]
    return value | {key: apply(value.get(key), change) for key, change in patch.items()}


VALUES = st.recursive(
    st.sampled_from([None, 2, 3, "a"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("01"), inner),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(VALUES, VALUES)
def test_a_patch_gives_the_new_value(old, new):
    try:
        patch = patch_between(old, new)
    except Unpatchable:
        return
    assert apply(old, json.loads(json.dumps(patch))) == new


@pytest.mark.parametrize(("old", "new"), [({"a": 1, "b": 2}, {"a": 1}), ([1], {"0": 1})])
def test_no_patch_removes_a_key_or_turns_an_array_into_an_object(old, new):
    with pytest.raises(Unpatchable):
        patch_between({"in": old}, {"in": new})


@pytest.fixture
def follow(stack, quiet_server, connect):
    """Yields the size of each message, once it has been held to the caller's own plain read."""

    def follow(table, token):
        headers = {"Accept": "text/event-stream"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        request = connect(quiet_server).stream(
            "GET", f"{table.path}/view?patches=true", headers=headers
        )
        view = {"game": {"seq": 0}}
        for line in stack.enter_context(request).iter_lines():
            if line.startswith("data: "):
                after, message = view["game"]["seq"], json.loads(line.removeprefix("data: "))
                view = apply(view, message.pop("patch", {})) | message
                plain = ok(table.send("view", method="GET", token=token, params={"after": after}))
                assert view == plain | {"now": view["now"]}
                yield len(line.encode())

    return follow


def test_a_roll_at_a_table_of_ten_is_small_and_keeps_refs_for_the_host(api, follow):
    players = [{"name": f"Guest {seat}", "ref": f"staff-{seat}"} for seat in range(10)]
    table = api.create(players, protected=True, seed="patches", **ENDLESS)
    streams = [follow(table, token) for token in (table.tokens["host"], None)]
    assert min(map(next, streams)) > 3_000
    for _ in range(12):
        table.move("roll")
        assert max(map(next, streams)) <= 1_500
    table.change(1, ref="another")
    host, viewer = map(next, streams)
    assert host > viewer
    table.move("players", name="Late", ref="late")
    assert all(map(next, streams))


def test_each_seat_is_patched_towards_its_own_cards(api, follow):
    table = CardTable(api, protected=True)
    streams = [
        follow(table, token) for token in (*table.seats.values(), table.tokens["host"], None)
    ]
    assert all(map(next, streams))
    table.move("deal")
    assert all(map(next, streams))
    for action in ("look", "call", "look", "fold", "fold"):
        table.act(table.get()["turn"]["seat"], action)
        assert all(map(next, streams))
