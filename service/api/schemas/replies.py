"""The replies about any game. Each lists what it shows, so no secret gets out by oversight."""

from collections.abc import Iterator
from typing import Annotated, Any, get_args, get_type_hints

from msgspec import UNSET, Raw, UnsetType

from service.api.schemas.reply import Json, Part, Reply, about, named, private, shaped_as
from service.engine.events import COMMON_EVENTS
from service.engine.game import Source
from service.engine.games import GAMES
from service.referee import timer


def _literals(hint: Any) -> Iterator[str]:
    for each in get_args(hint):
        yield from [each] if isinstance(each, str) else _literals(each)


_ENDINGS = [end for game in GAMES.values() for end in _literals(get_type_hints(game)["end_reason"])]
_TYPES = [kind.type for game in GAMES.values() for kind in game.own_events + COMMON_EVENTS]

Status = Annotated[str, named(["waiting", "playing", "finished"])]
EndReason = Annotated[str | None, named(_ENDINGS)]
Final = Annotated[
    bool, about("The result stands. A `table` game is final from `/end` until any `/reopen`.")
]
Time = Annotated[str, about("RFC 3339, in UTC.")]
TimerState = Annotated[
    str | None,
    named(
        get_args(timer.TimerState),
        "Null without a timer. It rests after a lap of time-outs, and the host may pause it.",
    ),
]


class Person(Reply):
    seat: Annotated[int, about("The player's permanent number.")]
    name: str
    ref: Annotated[str | None, private()]


class Player(Person):
    away: bool
    claimed: Annotated[bool, about("A guest has taken the seat by the invite.")] = False


class Turn(Person):
    round: int
    prompt: str
    last_round: Annotated[bool, about("The game is known to end with this round or lap.")] = False
    deadline: Annotated[str | UnsetType | None, about("In the game: when the timer moves.")] = UNSET


class Timer(Reply):
    seconds: int
    then: str


class Fairness(Reply):
    commitment: Annotated[str, about("The SHA-256 of the seed's 32 bytes, in hex.")]
    server_seed: Annotated[
        str | None, about("In hex, once the game is over and `reveal` awaits no seat.")
    ]


class _Heading(Reply):
    id: str
    game: Annotated[str, named(GAMES)]
    title: str | None
    status: Status
    end_reason: EndReason
    final: Final
    seq: Annotated[int, about("The number of events so far.")]


class Game(_Heading):
    source: Annotated[str, named(get_args(Source))]
    protected: bool
    players: Annotated[list[Player], about("In turn order.")]
    rules: Annotated[dict[str, Any], about("The preset's name, and every option resolved.")]
    fairness: Annotated[Fairness | None, about("Null for a `table` game.")]
    created_at: Time
    expires_at: Annotated[
        str | None, about("Each move puts it off, but not in a party. Null is never.")
    ]
    lobby: bool = False
    timer: Timer | None = None
    party: Annotated[str | None, about("The id of the party that it belongs to.")] = None
    table: Annotated[str | None, about("Its label in that party.")] = None
    run: Annotated[int, about("It goes up when the party is reset, and `seq` starts again.")] = 1
    walk_ins: Annotated[
        tuple[int, ...], about("At a party: the seats that the captain may rename.")
    ] = ()
    vacated: Annotated[
        tuple[int, ...], about("At a party: the seats left by a move or a merge.")
    ] = ()
    timer_state: TimerState = None


class SeatToken(Reply):
    seat: int
    token: str


class Token(Reply):
    token: str


class Tokens(Reply):
    host: str
    seats: Annotated[list[SeatToken], about("Of those not claimed; none in an open game.")]
    invite: Annotated[str | None, about("For guests to share. Null in an open game.")] = None


class CreatedGame(Game, kw_only=True):
    tokens: Tokens


class Event(Reply):
    """A move. `status`, `end_reason`, `final`, `left` and `turn` are as they stood after it."""

    seq: Annotated[int, about("Counts from 1, without gaps.")]
    type: Annotated[str, named(_TYPES)]
    at: Time
    message: str
    status: Status
    end_reason: EndReason
    final: Final
    timed_out: Annotated[bool, about("The timer made this move.")] = False


class JoinFields(Person):
    after: Annotated[int | None, about("The seat that it follows; null for last.")]
    away: bool = False
    claimed: bool = False


class PlayerChangeFields(Person):
    away: bool
    former_name: str
    former_ref: Annotated[str | None, private()] = None
    former_away: bool = False


class OrderFields(Reply):
    seats: Annotated[tuple[int, ...], about("In turn order.")]
    former_seats: tuple[int, ...]


class ClaimFields(Person):
    claimed: Annotated[bool, about("False if the seat is released.")]


class TokenFields(Reply):
    token: Annotated[str, about("The seat's. It is never in the log.")]


class UndoFields(Reply):
    undoes: Annotated[int, about("The `seq` taken back.")]
    reason: str | None


class EndFields(Reply):
    reason: str | None


class TimerFields(Reply):
    paused: bool


Events = list[Annotated[Json, shaped_as(Event)]]


class EventPage(Reply):
    events: Events
    next_after: int
    has_more: bool


class PlayerRecord(Person):
    pass


class Results(_Heading):
    players: Annotated[list[PlayerRecord], about("In seat order.")]


class You(Reply):
    role: Annotated[str, named(["viewer", "invite", "seat", "host"])]
    seat: int | None
    organiser: Annotated[bool | UnsetType, about("Only for the party's organiser.")] = UNSET


class View(Reply):
    """All that a screen needs, from one snapshot."""

    game: Annotated[Raw, shaped_as(Game)]
    results: Annotated[Raw, shaped_as(Results)]
    events: Annotated[
        list[Annotated[Raw, shaped_as(Event)]],
        about("Those after `after`, oldest first: the latest 50 at most."),
    ]
    has_gap: Annotated[bool, about("Some events after `after` are left out.")]
    you: You
    now: Annotated[str, about("The server's clock, to count down to `turn.deadline` by.")]


PARTS = (
    Part(Event, JoinFields, "join"),
    Part(Event, PlayerChangeFields, "player"),
    Part(Event, OrderFields, "order"),
    Part(Event, ClaimFields, "claim"),
    Part(Event, TokenFields, "the reply to a guest's claim or join"),
    Part(Event, UndoFields, "undo"),
    Part(Event, EndFields, "end and reopen"),
    Part(Event, TimerFields, "timer"),
)
