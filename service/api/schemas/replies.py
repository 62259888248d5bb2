"""The replies, for the OpenAPI document. The views build them, and tests hold the two together.

Named values are plain strings: an enum would break generated clients as soon as it grew.
"""

from collections.abc import Iterable
from typing import Any, get_args

from marshmallow import Schema, fields

from service.api.problems import STATUS
from service.engine import GAMES
from service.engine.bobing.game import Outcome
from service.engine.bobing.patterns import CHAMPION_PATTERNS, ORDINARY_TIERS
from service.engine.bobing.rules import TIERS
from service.engine.game import EndReason, Source
from service.engine.zhajinhua.rules import CATEGORIES

Field = fields.Field[Any]

_PLAIN_FIELDS: dict[type, type[Field]] = {
    **Schema.TYPE_MAPPING,
    dict: fields.Dict,
    object: fields.Raw,
}
_BOBING = "Bo Bing only."
_CARDS = "Zha Jin Hua only."


def _field(kind: Any, about: str = "", *, null: bool = False, optional: bool = False) -> Field:
    """`kind` is a Python type, a schema, [kind] for a list, or {str: kind} for a map."""
    facts: dict[str, Any] = {"required": not optional, "allow_none": null}
    facts["metadata"] = {"description": about} if about else {}
    if isinstance(kind, list):
        return fields.List(_field(kind[0]), **facts)
    if isinstance(kind, dict):
        return fields.Dict(values=_field(kind[str]), **facts)
    if issubclass(kind, Schema):
        return fields.Nested(kind, **facts)
    return _PLAIN_FIELDS[kind](**facts)


def _named(values: Iterable[str], about: str = "", **facts: bool) -> Field:
    return _field(str, f"{about} Today one of: {', '.join(values)}.".strip(), **facts)


def _pattern(**facts: bool) -> Field:
    return _named(CHAMPION_PATTERNS + ORDINARY_TIERS, "Null for none.", null=True, **facts)


class _Person(Schema):
    seat = _field(int, "The player's permanent number.")
    name = _field(str)
    ref = _field(str, null=True)


class _Status(Schema):
    status = _named(["playing", "finished"])
    end_reason = _named(get_args(EndReason), null=True)
    final = _field(bool, "The result can never change. A `table` game is final only after `/end`.")


class _Heading(_Status):
    id = _field(str)
    game = _named(GAMES)
    title = _field(str, null=True)
    seq = _field(int, "The number of events so far.")


class _Roll(Schema):
    dice = _field([int])
    pattern = _pattern()
    pattern_name = _field(str, "In Chinese.")


class Player(_Person):
    away = _field(bool)


class Turn(_Person):
    round = _field(int)
    prompt = _field(str)


class Prize(Schema):
    name = _field(str, null=True)
    total = _field(int)
    left = _field(int, "Still in the pool.")


class Fairness(Schema):
    commitment = _field(str, "The SHA-256 of the seed's 32 bytes, in hex.")
    server_seed = _field(str, "In hex, once the game is over.", null=True)


class Game(_Heading):
    source = _named(get_args(Source))
    protected = _field(bool)
    rules = _field(dict, "The preset's name, and every option resolved.")
    players = _field([Player], "In turn order.")
    prizes = _field({str: Prize}, _BOBING, optional=True)
    turn = _field(Turn, f"{_BOBING} Null when nobody is to roll.", null=True, optional=True)
    deals = _field(int, f"{_CARDS} The game ends after this many.", null=True, optional=True)
    dealt = _field(int, f"{_CARDS} The deals that stand.", optional=True)
    fairness = _field(Fairness, "Null for a `table` game.", null=True)
    created_at = _field(str, "RFC 3339, in UTC.")
    expires_at = _field(str, "Each move puts it off. Null is never.", null=True)


class SeatToken(Schema):
    seat = _field(int)
    token = _field(str)


class Tokens(Schema):
    host = _field(str)
    seats = _field([SeatToken], "Empty in an open game.")


class CreatedGame(Game):
    tokens = _field(Tokens)


Transfer = Schema.from_dict(
    {
        "tier": _named(TIERS),
        "count": _field(int),
        "from": _field(int, "A seat, or null for the pool.", null=True),
        "to": _field(int, "A seat, or null for the pool.", null=True),
    },
    name="Transfer",
)


class Hand(_Person):
    cards = _field([str], "Written `Th`.")
    label = _field(str, "For people, in Chinese.")
    category = _named(CATEGORIES)
    category_name = _field(str, "In Chinese.")
    strength = _field(int, "Higher is better. It compares only under the same rules.")
    place = _field(int, "Equal hands can share one: 1, 1, 3.")


class Showdown(Schema):
    hands = _field([Hand], "In seat order.")
    winners = _field([int])
    special_235 = _field(bool, "A 2-3-5 beat three of a kind.")
    message = _field(str)


class Event(_Status):
    """A move. `status`, `end_reason`, `final`, `left` and `turn` are as they stood after it."""

    seq = _field(int, "Counts from 1, without gaps.")
    type = _named(["roll", "deal", "skip", "undo", "end", "join", "player"])
    at = _field(str, "RFC 3339, in UTC.")
    message = _field(str)
    seat = _field(int, "In roll, skip, join and player.", optional=True)
    name = _field(str, "The seat's name at the time.", optional=True)
    ref = _field(str, null=True, optional=True)
    salt = _field(str, "In roll and deal.", null=True, optional=True)
    dice = _field([int], "In roll.", optional=True)
    pattern = _pattern(optional=True)
    pattern_name = _field(str, "In roll, in Chinese.", optional=True)
    outcome = _named(get_args(Outcome), "In roll.", optional=True)
    transfers = _field([Transfer], f"{_BOBING} Every prize that changed hands.", optional=True)
    left = _field({str: int}, _BOBING, optional=True)
    turn = _field(Turn, _BOBING, null=True, optional=True)
    hands = _field([Hand], "In deal.", optional=True)
    winners = _field([int], "In deal.", optional=True)
    special_235 = _field(bool, "In deal.", optional=True)
    reason = _field(str, "In skip, undo and end.", null=True, optional=True)
    undoes = _field(int, "In undo: the `seq` taken back.", optional=True)
    after = _field(int, "In join: the seat it follows; null for last.", null=True, optional=True)
    away = _field(bool, "In player.", optional=True)
    former_name = _field(str, "In player.", optional=True)


class EventPage(Schema):
    events = _field([Event])
    next_after = _field(int)
    has_more = _field(bool)


class PlayerRecord(_Person):
    rolls = _field(int, _BOBING, optional=True)
    prizes = _field({str: int}, _BOBING, optional=True)
    total = _field(int, _BOBING, optional=True)
    summary = _field(str, _BOBING, optional=True)
    wins = _field(int, _CARDS, optional=True)


class Champion(_Person, _Roll):
    seq = _field(int)


class LastDeal(Showdown):
    seq = _field(int)


class Results(_Heading):
    players = _field([PlayerRecord], "In seat order.")
    champions = _field([Champion], f"{_BOBING} One for each 状元 held, best first.", optional=True)
    prizes = _field({str: Prize}, _BOBING, optional=True)
    leaders = _field([int], f"{_CARDS} The seats with the most wins.", optional=True)
    last_deal = _field(LastDeal, _CARDS, null=True, optional=True)


class Verdict(_Roll):
    tiers = _field([str], "What it earns from a full pool, sweeps aside.")
    strength = _field(int, "Orders champion rolls under these rules; 0 for any other roll.")


class Verdicts(Schema):
    rolls = _field([Verdict])


class NamedValue(Schema):
    value = _field(object)
    name = _field(str)


class Odds(Schema):
    result = _field(str, "A pattern or a category; null for no pattern.", null=True)
    count = _field(int)
    probability = _field(float)


class Preset(Schema):
    preset = _field(str)
    name = _field(str)
    description = _field(str)
    rules = _field(dict)
    out_of = _field(int, "The number of possible rolls or hands.")
    odds = _field([Odds], "Best first, by enumeration.")


class Option(Schema):
    option = _field(str)
    kind = _named(["choice", "flag", "set", "ranking", "number"])
    name = _field(str)
    description = _field(str)
    values = _field([NamedValue])


class Tier(Schema):
    tier = _named(TIERS)
    name = _field(str)
    chinese_name = _field(str)
    standard = _field(int)
    most = _field(int)


class Rulebook(Schema):
    name = _field(str)
    description = _field(str)
    min_players = _field(int)
    max_players = _field(int)
    tiers = _field([Tier], _BOBING, optional=True)
    results = _field([NamedValue], "The names of the patterns or categories.")
    presets = _field([Preset])
    options = _field([Option])


Rulebooks = Schema.from_dict({name: _field(Rulebook) for name in GAMES}, name="Rulebooks")


class Health(Schema):
    status = _field(str)


class About(Schema):
    version = _field(str)
    public_url = _field(str, "The address to put in shared links, if one is set.", null=True)
    needs_api_key = _field(bool)


class QrCode(Schema):
    rows = _field([str], "A 1 is a dark module. Draw a light margin of four around them.")


class Fault(Schema):
    pointer = _field(str, "A JSON pointer into the body, or / and a parameter's name.")
    detail = _field(str)


class Problem(Schema):
    """RFC 9457. A 4xx changes nothing."""

    type = _field(str)
    title = _field(str)
    status = _field(int)
    code = _named(STATUS)
    detail = _field(str, "The cause and the way out, in English.")
    errors = _field([Fault], optional=True)
