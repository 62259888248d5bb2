"""A table calls a guest who has no name "Player 3", and the party calls them "#2-3"."""

from service.api.wording import name_of
from service.engine.events import Player


def is_unnamed(player: Player) -> bool:
    return player.name == name_of(Player(player.seat), "en")


def has_name(player: Player, name: str) -> bool:
    """Tells whether the party may call the guest in this replayed seat by that name."""
    return player.name == name or (is_unnamed(player) and name.startswith("#"))
