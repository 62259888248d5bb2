"""What 拼三张 adds to each reply. It is given only the cards that the caller may see."""

from typing import cast

from msgspec import UNSET
from msgspec.structs import asdict

from service.api.presenter import Presenter, Rows, person_fields
from service.api.sanzhang import replies, sentences, wording
from service.api.sanzhang.schemas import EXAMPLES, NewBetting, NewSanZhangGame
from service.api.schemas.fields import Integer
from service.api.schemas.replies import Turn
from service.api.schemas.reply import Reply
from service.api.wording import display_name
from service.api.zhajinhua import views as showdown
from service.api.zhajinhua.wording import WINS
from service.engine.events import Player
from service.engine.sanzhang.actions import AllowedAction, LiveSeat
from service.engine.sanzhang.betting import Betting
from service.engine.sanzhang.dealing import Dealer
from service.engine.sanzhang.game import Position, SanZhang
from service.engine.sanzhang.hand import Hand, Holding
from service.engine.sanzhang.moves import Acted, Dealt, Effect, OwnEvent, Result, ToppedUp
from service.engine.zhajinhua.hands import evaluate
from service.phrase import Lang
from service.referee.record import Entry


def game(state: SanZhang, lang: Lang) -> replies.GameFields:
    return replies.GameFields(
        betting=replies.Betting(**asdict(state.betting)),
        deals=state.deals,
        dealt=state.hand.number if state.hand else 0,
        turn=_turn(state.position(), state, lang),
        hand=_hand(state.hand, state) if state.hand else None,
        reveal=replies.Agreement(state.agreed or (), state.yet_to_agree),
        stake_factor=_stake_factor(state),
        next_deal=_next_deal(state),
        full=len(state.players) >= state.seat_counts[-1],
        sitting_out=tuple(
            replies.SittingOut(seat, state.attendance.has_timed_out(seat))
            for seat in state.attendance.sitting_out
        ),
    )


def event(entry: Entry, state: SanZhang, lang: Lang) -> list[Reply]:
    position = entry.position
    payments, shown, result = entry.event.effect if isinstance(entry.event, OwnEvent) else Effect()
    common = replies.EventFields(
        [replies.Payment(*payment) for payment in payments],
        [replies.ShownHand(each.seat, each.cards) for each in shown],
        *_outcome(result),
        pot=position.pot,
        stake=position.stake,
        turn=_turn(position, state, lang),
    )
    match entry.event:
        case Dealt(number, dealer, seats, _, salt):
            return [replies.DealFields(number, dealer, seats, salt), common]
        case Acted(player, choice) as act:
            person = person_fields(player, lang)
            return [replies.ActFields(*person, choice, act.rival, act.lost, act.sits_out), common]
        case ToppedUp(player) as top_up:
            return [replies.TopUpFields(*person_fields(player, lang), top_up.amount), common]
    return [common]


def results(state: SanZhang, lang: Lang) -> replies.ResultFields:
    return replies.ResultFields(state.position().pot)


def player_record(state: SanZhang, player: Player, lang: Lang) -> replies.SanZhangRecord:
    chips, bought = state.chips[player.seat], state.bought[player.seat]
    wins = state.wins.get(player.seat, 0)
    return replies.SanZhangRecord(*person_fields(player, lang), chips, bought, chips - bought, wins)


def sheet_columns(state: SanZhang, lang: Lang) -> Rows:
    stacks = [player_record(state, player, lang) for player in sorted(state.players)]
    rows: Rows = [[each.chips, each.bought, each.net, each.wins] for each in stacks]
    return [[each(lang) for each in (wording.CHIPS, wording.BOUGHT, wording.NET, WINS)], *rows]


def rulebook(lang: Lang) -> replies.BettingRulebook:
    def option(key: str, default: int) -> replies.BettingOption:
        field = cast(Integer, NewBetting._declared_fields[key])
        words = wording.BETTING[key].into(lang)
        return replies.BettingOption(key, *words, default, field.least, field.most)

    book = showdown.rulebook(lang)
    book.name, book.description = wording.GAME.into(lang)
    betting = [option(*each) for each in asdict(Betting()).items()]
    return replies.BettingRulebook(**asdict(book), betting=betting)


def _stake_factor(state: SanZhang) -> int:
    if state.hand and (own := state.hand.holding(state.viewer or 0)):
        return LiveSeat(state.hand, own, state.chips[own.seat], state.betting).factor
    return 1


def _next_deal(state: SanZhang) -> replies.NextDeal:
    dealer = Dealer(state.hand, state.players, state.chips, state.betting.ante)
    seats = sorted(dealer.seats_after(state.players[0].seat)) if state.players else []
    is_open = not (state.waiting or state.finished or state.under_way)
    return replies.NextDeal(is_open and len(seats) in state.seat_counts, tuple(seats))


def _hand(hand: Hand, state: SanZhang) -> replies.BettingHand:
    def seat(holding: Holding) -> replies.SeatInHand:
        cards = holding.cards or None
        category = evaluate(cards, state.rules).category if cards else None
        return replies.SeatInHand(holding.seat, holding.state, holding.paid, cards, category)

    return replies.BettingHand(
        *(hand.number, hand.dealer, hand.round, hand.stake, hand.pot, hand.is_over),
        *_outcome(hand.result),
        seats=[seat(each) for each in hand.holdings],
        actions=[_action(each) for each in state.allowed_actions],
    )


def _action(allowed: AllowedAction) -> replies.OpenAction:
    choice, price, stakes, rivals = allowed
    if stakes:
        return replies.OpenAction(choice, min=stakes[0], max=stakes[-1])
    return replies.OpenAction(choice, UNSET if price is None else price, rivals=rivals or UNSET)


def _outcome(result: Result | None) -> tuple[list[int], replies.Win | None]:
    if result is None:
        return [], None
    win = replies.Win(result.won_by, result.pot, result.category, result.special_235, result.bonus)
    return [winner.seat for winner in result.winners], win


def _turn(position: Position, state: SanZhang, lang: Lang) -> Turn | None:
    if (player := position.next_up) is None:
        return None
    prompt = wording.PROMPT(lang, name=display_name(player, lang))
    is_last = position.round == state.betting.max_rounds
    return Turn(*person_fields(player, lang), position.round, prompt, is_last)


PRESENTER = Presenter(
    term=wording.GAME,
    new_game=NewSanZhangGame(),
    game=game,
    event=event,
    results=results,
    player_record=player_record,
    message=sentences.message,
    sheet_columns=sheet_columns,
    rulebook=rulebook,
    reply_parts=replies.PARTS,
    aliases=("拼三張",),
    examples=EXAMPLES,
    more_sentences=sentences.more_sentences,
)
