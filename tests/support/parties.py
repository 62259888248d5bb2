"""A party in tests, seen by its organiser."""

from tests.support.api import Table, ok


def staff(count, **fields):
    return [{"name": f"Guest {n}", "ref": f"{n:05}", **fields} for n in range(1, count + 1)]


def create_party(api, guests=6, **setup):
    guests = staff(guests) if isinstance(guests, int) else guests
    response = api.post("/parties", json={"guests": guests, **setup})
    assert response.status_code == 201, response.text
    return Party(api, response.json())


class Party(Table):
    def __init__(self, api, created):
        self.api, self.created = api, created
        self.id, self.token = created["id"], created["tokens"]["organiser"]
        self.tokens = {"host": self.token}
        self.path = f"/parties/{self.id}"

    def via(self, api):
        return Party(api, self.created)

    @property
    def tables(self):
        """By label, each seen by its captain."""
        listed = self.get("tokens")["tables"]
        return {
            each["table"]: Table(self.api, {"id": each["game"], "tokens": each}) for each in listed
        }

    @property
    def tables_in_full(self):
        """By label, each seen by the organiser, with its refs and values."""
        return {each["table"]: self._game(each["game"]) for each in self.get()["tables"]}

    @property
    def playoff(self):
        return self._game(self.get()["playoff"])

    def _game(self, game_id):
        return Table(self.api, {"id": game_id, "tokens": self.tokens})

    def change_prizes(self, **changes):
        return ok(self.send("prizes", changes, method="PATCH"))

    def seating(self):
        """The names of those present at each table."""
        return {
            label: [each["name"] for each in table.get()["players"] if not each["away"]]
            for label, table in self.tables.items()
        }

    def register(self):
        return {guest["ref"]: guest for guest in self.get("guests")["guests"]}
