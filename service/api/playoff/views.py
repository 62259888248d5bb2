"""What the playoff adds to each reply."""

from service.api.bobing.prizes import as_number
from service.api.bobing.schemas import PLAY_FIELDS
from service.api.bobing.views import correction, odds, thrown
from service.api.bobing.wording import PATTERN_NAMES, PROMPT, VALUE, pattern_name
from service.api.playoff import replies, wording
from service.api.playoff.schemas import EXAMPLES, NewPlayoffGame
from service.api.presenter import Presenter, Rows, person_fields
from service.api.schemas.reply import Reply
from service.api.schemas.rulebook import Rulebook, build_rulebook
from service.api.wording import display_name
from service.engine.bobing.readings import entered_dice, entered_fours
from service.engine.bobing.rules import PRESETS
from service.engine.events import Corrected, Player
from service.engine.playoff.awards import Award, PlacesChanged
from service.engine.playoff.game import SEAT_COUNTS, Placing, Playoff, Position
from service.engine.playoff.moves import Rolled, Skipped
from service.engine.playoff.ranking import Throw
from service.phrase import Lang
from service.referee.record import Entry


def game(state: Playoff, lang: Lang) -> replies.GameFields:
    terms = [*map(award_reply, state.places)], state.rolls, state.until_champion
    return replies.GameFields(*terms, _turn(state.position(), lang), state.seats_fixed)


def event(entry: Entry, state: Playoff, lang: Lang) -> list[Reply]:
    common = replies.EventFields([], _turn(entry.position, lang))
    match entry.event:
        case Rolled(player, for_place, dice, pattern, salt, place, is_shared):
            person, roll = person_fields(player, lang), thrown(dice, pattern)
            placed = for_place, place, is_shared
            return [replies.RollFields(*person, *roll, salt, *placed, entered_fours(dice)), common]
        case Skipped(player, for_place, reason):
            return [replies.SkipFields(*person_fields(player, lang), reason, for_place), common]
        case Corrected():
            return [*correction(entry.event, state.rules, lang), common]
        case PlacesChanged(places, former):
            return [
                replies.PlacesFields([*map(award_reply, places)], [*map(award_reply, former)]),
                common,
            ]
    return [common]


def results(state: Playoff, lang: Lang) -> replies.ResultFields:
    return replies.ResultFields([*map(award_reply, state.places)], _roll_off(state, lang))


def player_record(state: Playoff, player: Player, lang: Lang) -> replies.PlayoffRecord:
    _, place, is_shared, best, prize = state.standing(player)
    rolls = _throw(best), _throw(state.tiebreaks.get(player.seat))
    won = award_reply(prize) if prize else None
    return replies.PlayoffRecord(*person_fields(player, lang), place, is_shared, *rolls, won)


def sheet_columns(state: Playoff, lang: Lang) -> Rows:
    def row(standing: Placing) -> list[str | float]:
        _, place, _, best, prize = standing
        pattern, dice = (
            (pattern_name(best.pattern).zh, entered_dice(best.dice)) if best else ("", ())
        )
        name = (prize.name or wording.UNNAMED_PRIZE(lang, place=place)) if prize else ""
        value = as_number(prize.cents) if prize else None
        return [place, pattern, "".join(map(str, dice or ())), name, "" if value is None else value]

    headings = wording.PLACE, wording.BEST, wording.DICE, wording.PRIZE, VALUE
    return [[heading(lang) for heading in headings], *map(row, state.standings())]


def rulebook(lang: Lang) -> Rulebook:
    presets = [(wording.PRESETS[name], rules, odds(rules)) for name, rules in PRESETS.items()]
    return build_rulebook(wording.GAME, SEAT_COUNTS, PATTERN_NAMES, presets, wording.OPTIONS, lang)


def award_reply(award: Award) -> replies.Award:
    return replies.Award(award.name, as_number(award.cents))


def _throw(throw: Throw | None) -> replies.Throw | None:
    return replies.Throw(throw.seq, *thrown(throw.dice, throw.pattern)) if throw else None


def _roll_off(state: Playoff, lang: Lang) -> replies.RollOff | None:
    if state.finished or not state.roll_off:
        return None
    place, seats = state.roll_off
    rolls = {seat: state.tiebreaks[seat] for seat in seats[: state.turns]}
    contenders = [
        replies.Contender(
            *person_fields(player, lang), player.seat in rolls, _throw(rolls.get(player.seat))
        )
        for player in state.players
        if player.seat in seats
    ]
    return replies.RollOff(place, contenders)


def _turn(position: Position, lang: Lang) -> replies.PlayoffTurn | None:
    player, number, place = position
    if player is None:
        return None
    phrase = wording.ROLL_OFF_PROMPT if place else PROMPT
    prompt = phrase(lang, name=display_name(player, lang), place=place)
    return replies.PlayoffTurn(
        *person_fields(player, lang), number, prompt, roll_off=bool(place), for_place=place
    )


PRESENTER = Presenter(
    term=wording.GAME,
    new_game=NewPlayoffGame(),
    game=game,
    event=event,
    results=results,
    player_record=player_record,
    message=wording.message,
    sheet_columns=sheet_columns,
    rulebook=rulebook,
    reply_parts=replies.PARTS,
    play_fields=PLAY_FIELDS,
    examples=EXAMPLES,
)
