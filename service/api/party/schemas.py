"""A party's requests."""

import base64
import re
from typing import Any

from marshmallow import ValidationError, post_load, validates_schema
from marshmallow.fields import Float, String

from service.api.bobing.prizes import PrizeChanges
from service.api.bobing.schemas import NewBoBingGame
from service.api.playoff.schemas import Terms, places
from service.api.schemas.fields import (
    NAME_LENGTH,
    TEXT_LENGTH,
    Boolean,
    Field,
    Integer,
    Line,
    List,
    Nested,
    Parsed,
    RequestSchema,
    Text,
    required,
    validation_error,
)
from service.api.schemas.moves import a_run
from service.engine.bobing.rules import SEAT_COUNTS
from service.engine.codes import read_code
from service.engine.notation import quoted
from service.engine.refusals import InvalidInput
from service.party.arrangement import ListedGuest
from service.party.logo import Logo, read_logo
from service.party.party import MAX_GUESTS, MAX_RUNS, MAX_TABLES, USUAL_TABLE_SIZE
from service.phrase import Phrase

MAX_LIST_BYTES = 2 * 2**20
MAX_PARTY_BYTES = 2 * MAX_LIST_BYTES  # A new party may have a logo too.

_ADDRESS = re.compile(r"https?://[\w.:\[\]-]+(/[\w./%~-]*)?", re.ASCII)

_GAME_FIELDS = NewBoBingGame._declared_fields
_FURTHER_TABLES = "Those with no `table` fill further tables, in order and as evenly as can be."
_NO_NAME = Phrase("A guest needs a name.", "来宾必须有姓名。")
_NO_GUESTS = Phrase(
    'Say who comes: a list such as ["Ann", {"name": "小明", "table": "3"}].',
    '请给出来宾名单，如 ["Ann", {"name": "小明", "table": "3"}]。',
)


def _label(about: str, *, blank: bool, **options: Any) -> Field:
    written = Line(NAME_LENGTH, blank=blank)

    def read(value: object) -> Any:
        return written.parse(str(value).removesuffix(".0") if type(value) is float else value)

    return Parsed(read, [written, Float()], about, **options)


class NewGuest(RequestSchema):
    name = Line(NAME_LENGTH, **required(_NO_NAME))
    ref = Line(NAME_LENGTH, "Unique in the party. Without one, the guest is given one.", blank=True)
    group = Line(NAME_LENGTH, "A department, say. The sheet adds up each.", blank=True)
    table = _label("A table's label, such as 3 or 主桌.", blank=True)
    row = Integer(0, 2**31 - 1, "Ignored, so that the guests of `POST /rosters` fit as they are.")

    @post_load
    def _listed(self, given: dict[str, Any], **_: object) -> Any:
        given.pop("row", None)
        return ListedGuest(**given)


def guest_list(about: str = _FURTHER_TABLES, **options: Any) -> Field:
    one = Nested(NewGuest, short="name")

    def read_one(value: object) -> Any:
        try:
            return one.parse(value)
        except ValidationError as error:
            raise ValidationError(_with_guest_name(value, error.messages)) from None

    listed = List(Parsed(read_one, [one]), range(1, MAX_GUESTS + 1))

    def read(value: object) -> Any:
        if isinstance(value, list) and len(value) > MAX_GUESTS:
            phrase = Phrase(
                f"A party has at most {MAX_GUESTS:,} guests, and the list has {len(value):,}.",
                f"一场活动最多 {MAX_GUESTS:,} 位来宾，而名单有 {len(value):,} 位。",
            )
            raise ValidationError({MAX_GUESTS: _with_guest_name(value[MAX_GUESTS], [phrase])})
        return listed.parse(value)

    return Parsed(read, [listed], about, **options)


def _with_guest_name(guest: object, messages: Any) -> Any:
    """Adds the guest's name to each message, since an index is hard to find in a long list."""
    if isinstance(messages, dict):
        return {field: _with_guest_name(guest, inner) for field, inner in messages.items()}
    known_by = (guest.get("name"), guest.get("ref")) if isinstance(guest, dict) else (guest,)
    names = (each for each in known_by if isinstance(each, str | int) and str(each or "").strip())
    if not (who := next(map(quoted, names), None)):
        return messages
    return [Phrase(f"Guest {who}: {phrase.en}", f"来宾 {who}：{phrase.zh}") for phrase in messages]


def _logo(value: object) -> Logo:
    try:
        content = base64.b64decode("".join(str(value).split()), validate=True)
    except ValueError:
        raise InvalidInput(
            "Must be a picture's bytes in base64.", "必须是图片内容的 base64 编码。"
        ) from None
    return read_logo(content)


def _address(about: str) -> Field:
    written = Line(TEXT_LENGTH, blank=True)

    def read(value: object) -> Any:
        if (address := written.parse(value)) and not _ADDRESS.fullmatch(address):
            raise InvalidInput(
                f"{quoted(value)} is not an address such as http://192.168.1.20:8000/.",
                f"{quoted(value)} 不是 http://192.168.1.20:8000/ 这样的网址。",
            )
        return address

    return Parsed(read, [written], f"{about} An empty one takes it away.")


class NewParty(RequestSchema):
    """`prizes`, `rules`, `source` and `timer` apply to each table."""

    title = _GAME_FIELDS["title"]
    guests = guest_list(**required(_NO_GUESTS))
    table_size = Integer(SEAT_COUNTS[0], SEAT_COUNTS[-1], "At most.", load_default=USUAL_TABLE_SIZE)
    prizes = _GAME_FIELDS["prizes"]
    rules = _GAME_FIELDS["rules"]
    source = _GAME_FIELDS["source"]
    timer = _GAME_FIELDS["timer"]
    places = places("The playoff's prizes, best first. They count as bought.")
    logo = Parsed(_logo, [String()], "A picture that `PUT …/logo` would take, in base64.")


class GuestQuery(RequestSchema):
    q = Text(TEXT_LENGTH, "A part of a name or, for the organiser, a whole ref.", load_default="")


class Names(RequestSchema):
    names = List(Text(TEXT_LENGTH), range(1, MAX_GUESTS + 1), "Whole names.", required=True)


class RunQuery(RequestSchema):
    run = Integer(1, MAX_RUNS, "An earlier run, as it was when the party was reset.")


class CodeRequest(RequestSchema):
    code = Parsed(
        lambda typed: read_code(Text(NAME_LENGTH).parse(typed)),
        [Text(NAME_LENGTH)],
        "Letter case, spaces and hyphens do not count.",
        required=True,
    )


class PartyCommand(RequestSchema):
    run = a_run()


class Latecomer(NewGuest, PartyCommand):
    @post_load
    def _listed(self, given: dict[str, Any], **_: object) -> dict[str, Any]:
        run = {"run": given.pop("run")} if "run" in given else {}
        return {**super()._listed(given)._asdict(), **run}


class Latecomers(PartyCommand):
    guests = guest_list("All are seated, or none.", required=True)


class GuestCommand(PartyCommand):
    ref = Text(NAME_LENGTH, required=True)


class GuestMove(GuestCommand):
    table = _label("A label that is new opens a table.", blank=False, required=True)


class GuestEdit(GuestCommand):
    name = Line(NAME_LENGTH)
    group = Line(NAME_LENGTH, "An empty one takes it away.", blank=True)
    new_ref = Line(NAME_LENGTH)

    @validates_schema
    def _changes_something(self, given: dict[str, object], **_: object) -> None:
        if not given.keys() - {"ref", "run"}:
            raise validation_error(
                Phrase(
                    "There is nothing to change. Give name, group or new_ref.",
                    "没有要修改的内容。请给出 name、group 或 new_ref。",
                )
            )


class GuestMerge(GuestCommand):
    into = Text(NAME_LENGTH, "The ref of the entry that stays.", required=True)


class GuestCollection(GuestCommand):
    collected = Boolean("False takes the tick away.", load_default=True)


class TableRemoval(PartyCommand):
    table = _label("", blank=False, required=True)


class PartyPrizeChanges(PrizeChanges):
    """Only what is named changes. An empty `name` or `value` takes it away."""

    places = places("All the playoff's prizes. Once it is made, as many as it has.")

    class Meta:
        exclude = ("if_seq",)


class PartyAddresses(PartyCommand):
    printed_address = _address("The service's address, as the printed cards have it.")
    shown_address = _address("The big screen shows this address, with its QR code.")


class PartyLastRound(PartyCommand):
    cancel = Boolean("Lift the call.", load_default=False)


class PartyEnd(PartyCommand):
    force = Boolean("End the tables that are still playing, too.", load_default=False)


class PartyPlayoff(Terms, PartyCommand):
    places = places("The prize for each place, best first. Without it, the party's, or else one.")
    players = List(
        Text(NAME_LENGTH),
        range(2, MAX_TABLES + 1),
        "Guests' refs, in turn order, in place of the finalists.",
        distinct=True,
    )
