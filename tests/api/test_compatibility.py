"""Today's openapi.yaml keeps all that earlier releases documented. Their files come from git."""

import copy
import subprocess
from functools import cache

import pytest
import yaml

from tests.support.api import SPEC
from tests.support.contract import Contracts
from tests.support.servers import ROOT, lacking

RELEASES = {"1": "a8954f7", "2.0.0": "3926b6c", "2.1.0": "4e30bf2"}


@pytest.fixture(scope="module")
def promised_by(program):
    @cache
    def promised_by(release):
        command = [program("git"), "show", f"{RELEASES[release]}:openapi.yaml"]
        run = subprocess.run(command, cwd=ROOT, capture_output=True)
        if run.returncode:
            lacking(f"The git history of this copy does not have release {release}")
        return yaml.load(run.stdout, yaml.CSafeLoader)

    return promised_by


def version(document):
    return [int(number) for number in document["info"]["version"].split(".")]


@pytest.mark.parametrize("release", RELEASES)
def test_nothing_that_a_release_documented_is_removed_or_narrowed(promised_by, release):
    promised = copy.deepcopy(promised_by(release))
    # CHANGELOG.md has the upgrade step: a roll that is entered by its pattern has no dice.
    for name, field in [("Event", "dice"), ("Event", "former_dice"), ("Throw", "dice")]:
        fields = promised["components"]["schemas"].get(name, {}).get("properties", {})
        if field in fields:
            fields[field] = {"anyOf": [fields[field], {"type": "null"}]}
    # Anybody may now read the moves, so nobody is refused them.
    promised["paths"].get("/games/{id}/moves", {}).get("get", {}).get("responses", {}).pop(
        "403", None
    )
    assert sorted(set(Contracts(promised, SPEC).losses())) == []


def test_the_version_has_not_gone_back(promised_by):
    *earlier, latest = (version(promised_by(release)) for release in RELEASES)
    assert max(earlier) < latest <= version(SPEC)


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("paths./qr", ..., "post /qr: is gone"),
        ("paths./qr.post.operationId", "qr", "operationId changed"),
        ("paths./games/{id}/roll.post.security", [{"token": []}], "a way in is gone"),
        ("paths./games/{id}/roll.post.parameters", [], "Idempotency-Key is gone"),
        ("paths./games/{id}/roll.post.responses.409", ..., "409 is gone"),
        ("components.schemas.PlayRequest.properties.salt", ..., "body/salt is gone"),
        ("components.schemas.PlayRequest.properties.salt.maxLength", 20, "narrower maxLength"),
        ("components.schemas.PlayRequest.properties.dice.anyOf", [{"type": "array"}], "string"),
        ("components.schemas.PlayRequest.required", ["salt"], "salt is now required"),
        ("components.schemas.BoBingRules.properties.sweep.enum", ["all"], "lost a value"),
        ("components.schemas.NewBoBingGame.properties.game.default", "x", "another default"),
        ("components.schemas.Turn.properties.round", ..., "turn/round is gone"),
        ("components.schemas.Event.required", ["seq"], "message may now be missing"),
        ("components.schemas.Player.properties.name.type", ["string", "null"], "may now be null"),
    ],
)
def test_the_comparison_notices_each_kind_of_loss(promised_by, path, value, said):
    promised = promised_by("1")
    holder = narrowed = copy.deepcopy(promised)
    *steps, last = path.split(".")
    for step in steps:
        holder = holder[step]
    holder.pop(last) if value is ... else holder.update({last: value})
    assert any(said in loss for loss in Contracts(promised, narrowed).losses())
