import pytest
from msgspec.structs import replace

from service.engine.zhajinhua.cards import read_hand
from service.engine.zhajinhua.rules import PRESETS
from service.engine.zhajinhua.showdown import show_down
from tests.support.tables import seats


def showdown(written, preset="classic", **options):
    hands = [read_hand(hand) for hand in written.split()]
    return show_down(seats(len(hands)), hands, replace(PRESETS[preset], **options))


def places(written, **options):
    return [hand.place for hand in showdown(written, **options).hands]


def test_235_beats_a_whole_table_led_by_trips_and_the_others_keep_their_order():
    assert places("9s9h4d 7s7h7d 2s3h5d AsKsQs") == [4, 2, 1, 3]
    assert showdown("7s7h7d 2s3h5d").special_235


def test_235_against_a_pair_is_an_ordinary_low_hand():
    assert places("2s3h5d 4s4h6d") == [2, 1]
    assert not showdown("2s3h5d 4s4h6d").special_235


def test_235_does_nothing_when_trips_are_not_the_best_hand():
    hands = "2s3h5d 7s7h7d AsKsQs"
    assert places(hands, preset="three_card_poker", special_235="rainbow") == [3, 2, 1]


def test_several_235s_are_equal_hands():
    assert places("2s3h5d 7s7h7d 2h3d5s") == [1, 3, 1]
    assert places("2s3h5d 7s7h7d 2h3d5s", ties="suit") == [2, 3, 1]


@pytest.mark.parametrize(
    ("special_235", "wins"), [("rainbow", [1, 2, 2]), ("unsuited", [1, 1, 2]), ("off", [2, 2, 2])]
)
def test_special_235_says_which_suits_qualify(special_235, wins):
    hands = ["2s3h5d", "2s3s5d", "2s3s5s"]
    assert [places(f"{hand} 7s7h7d", special_235=special_235)[0] for hand in hands] == wins


def test_special_beats_aces_only():
    assert places("2s3h5d KsKhKd", special_beats="aces") == [2, 1]
    assert places("2s3h5d KsKhKd AsAhAd", special_beats="aces") == [1, 3, 2]


def test_ties_split_shares_a_place():
    assert places("AsKh9d Qs8h4d AhKd9s") == [1, 3, 1]


def test_ties_seat_favours_the_lower_seat():
    assert places("Qs8h4d AdKh9d AsKd9s", ties="seat") == [3, 1, 2]


def test_ties_suit_goes_by_the_highest_card():
    assert places("AdKs9s AcKh9h AhKc9c AsKd9h", ties="suit") == [4, 3, 2, 1]
    assert places("Ad2s3s Ac2d3d", ties="suit", a23="lowest") == [2, 1]
    assert places("8h8cAs 8s8dAd", ties="suit") == [2, 1]
