"""The replies about a party as a whole."""

from collections.abc import Sequence

from msgspec.structs import asdict

from service.api.bobing.prizes import as_number
from service.api.bobing.replies import PrizeTerms
from service.api.bobing.wording import pattern_name
from service.api.party import replies
from service.api.playoff.views import award_reply
from service.api.presenter import person_fields
from service.api.schemas.replies import Timer
from service.api.timestamps import timestamp
from service.cooperative import cooperative
from service.engine import seating
from service.engine.bobing.chase import Champion
from service.engine.privacy import public
from service.party.best_rolls import BestRoll
from service.party.index import code_of
from service.party.party import TableSettings
from service.party.snapshot import PartySnapshot, TableSnapshot
from service.phrase import Lang
from service.referee import timer
from service.referee.tokens import INVITE, token_of


def party(
    snapshot: PartySnapshot, best: Sequence[BestRoll], lang: Lang, *, in_full: bool
) -> replies.Party:
    """Only the organiser gets it in full, with refs and prices."""
    stored = snapshot.party
    shown = stored.settings, stored.places
    settings, places = shown if in_full else public(shown)
    return replies.Party(
        id=stored.id,
        title=stored.title,
        status=_status(all(game.finished for game in snapshot.games)),
        all_final=snapshot.is_final,
        playoff=stored.playoff,
        source=settings.source,
        rules=asdict(settings.rules),
        timer=_timer(settings),
        prizes=_prizes(settings),
        created_at=timestamp(stored.created_at),
        expires_at=timestamp(stored.expires_at) if stored.expires_at else None,
        tables=[_shared_row(each, lang, in_full) for each in cooperative(snapshot.tables.values())],
        best=[best_roll(each, lang, in_full=in_full) for each in best],
        playoff_tables=_playoff_tables(snapshot),
        run=stored.run,
        revision=snapshot.register.revision,
        table_size=stored.table_size,
        places=tuple(map(award_reply, places)),
        sent=tuple(replies.Sent(**asdict(each)) for each in stored.sent) if stored.sent else None,
        logo=stored.logo.digest if stored.logo else None,
        printed_address=stored.printed_address,
        shown_address=stored.shown_address,
    )


def setup(snapshot: PartySnapshot, logo: bytes | None) -> replies.PartySetup:
    stored, settings = snapshot.party, snapshot.party.settings
    return replies.PartySetup(
        title=stored.title,
        guests=[
            replies.ListedGuest(
                each.display_name, each.ref, each.group, each.seat and each.seat.table
            )
            for each in snapshot.guests_in_order
        ],
        table_size=stored.table_size,
        prizes=_prizes(settings),
        rules=asdict(settings.rules),
        source=settings.source,
        timer=_timer(settings),
        places=tuple(map(award_reply, stored.places)) or None,
        logo=logo or None,
    )


def tokens(snapshot: PartySnapshot) -> replies.PartyTokens:
    tables = [
        replies.TableTokens(
            label,
            record.id,
            record.host_token,
            token_of(record, INVITE),
            code_of(record.host_token),
        )
        for label, record, *_ in cooperative(snapshot.tables.values())
    ]
    organiser = snapshot.party.organiser
    return replies.PartyTokens(organiser, tables, code_of(organiser))


def table_row(table: TableSnapshot, lang: Lang, *, in_full: bool) -> replies.PartyTable:
    label, record, game, _ = table
    played_at = record.member.played_at if record.member else None
    return replies.PartyTable(
        table=label,
        game=record.id,
        players=len(game.present),
        status=_status(game.finished),
        final=game.final,
        seq=game.seq,
        round=game.turn.round,
        last_round=not game.finished and game.position().is_in_last_round(game.rules),
        prizes_left=sum(game.prizes.pool.values()),
        prizes_total=sum(prize.total for prize in game.prizes.tiers.values()),
        last_move_at=timestamp(played_at) if played_at else None,
        champion=_champion(table, game.champions[0], lang, in_full) if game.champions else None,
        timer_state=timer.state_of(record),
    )


def best_roll(best: BestRoll, lang: Lang, *, in_full: bool) -> replies.BestRoll:
    table, roll, at = best
    champion = asdict(_champion(table, roll, lang, in_full))
    return replies.BestRoll(**champion, table=table.label, game=table.record.id, at=timestamp(at))


def _shared_row(table: TableSnapshot, lang: Lang, in_full: bool) -> replies.PartyTable:
    row: replies.PartyTable | None = table.rendered.get((lang, in_full))
    if not row:
        row = table.rendered[lang, in_full] = table_row(table, lang, in_full=in_full)
    return row


def _playoff_tables(snapshot: PartySnapshot) -> tuple[str | None, ...]:
    players = sorted(snapshot.playoff.players) if snapshot.playoff else ()
    seats = (snapshot.guests[player.ref or ""].seat for player in players)
    return tuple(seat.table if seat else None for seat in seats)


def _champion(
    table: TableSnapshot, roll: Champion, lang: Lang, in_full: bool
) -> replies.TableChampion:
    player = seating.find(table.game, roll.seat)
    person = person_fields(player if in_full else public(player), lang)
    return replies.TableChampion(
        *person, roll.dice, roll.pattern, pattern_name(roll.pattern).zh, roll.seq
    )


def _prizes(settings: TableSettings) -> dict[str, PrizeTerms]:
    return {
        tier: PrizeTerms(prize.total, prize.name, as_number(prize.cents))
        for tier, prize in settings.prizes.items()
    }


def _timer(settings: TableSettings) -> Timer | None:
    return Timer(settings.timer.seconds, settings.timer.then) if settings.timer else None


def _status(is_finished: bool) -> str:
    return "finished" if is_finished else "playing"
