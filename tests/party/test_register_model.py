"""Random evenings, held after every step to a plain model of the register.

Two processes take turns, so that each must catch up with what the other has written. The dice are
only those whose prizes the model can work out by itself.
"""

import json
import random
from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal

import pytest

from tests.support.api import ok, prizes
from tests.support.parties import create_party, staff

PRICES = {"erju": Decimal("19.99"), "yixiu": Decimal("0.07")}
DICE = {"erju": "441235", "yixiu": "411235", None: "112235"}
COUNT, PLACE = 500, Decimal("333.33")


@dataclass(eq=False)
class Person:
    name: str
    table: str
    seated_at: int = 0
    away: bool = False
    won: Counter = field(default_factory=Counter)


class Evening:
    def __init__(self, api, other_api, seed):
        self.chance, self.step = random.Random(seed), 0
        stock = prizes(**{t: {"count": COUNT, "value": str(price)} for t, price in PRICES.items()})
        setup = {"prizes": stock, "places": [{"value": str(PLACE)}], "source": "table"}
        first = create_party(api, staff(6), table_size=2, **setup)
        self.parties = [first, first.via(other_api)]
        self.people = {f"{n:05}": Person(f"Guest {n}", str((n + 1) // 2)) for n in range(1, 7)}
        self.is_final = dict.fromkeys("123", False)

    def take_a_step(self):
        self.step += 1
        self.party = self.chance.choice(self.parties)
        self.ref = self.chance.choice(sorted(self.people))
        self.person, self.label = self.people[self.ref], self.chance.choice("1234")
        usual = [self.roll] * 4 + [self.move] * 3 + [self.walk_in, self.latecomer, self.edit]
        rare = [self.merge, self.toggle_away, self.end_or_reopen, self.remove_table, self.reset]
        self.chance.choice(usual * 2 + rare)()

    def send(self, route, body, is_allowed=True, table=None, method="POST"):
        target = self.party.tables_in_full[table] if table else self.party
        answer = target.send(route, body, method=method)
        assert answer.status_code in ((200,) if is_allowed else (409, 422)), answer.text
        return answer.json() if is_allowed else None

    def present_at(self, label):
        return [each for each in self.people.values() if each.table == label and not each.away]

    def seat(self, ref, person):
        person.table, person.seated_at, person.away = self.label, self.step, False
        self.people[ref] = person
        self.is_final.setdefault(self.label, False)

    def roll(self):
        label, tier = self.person.table, self.chance.choice(list(DICE))
        is_allowed = self.present_at(label) and not self.is_final[label]
        if event := self.send("roll", {"dice": DICE[tier]}, is_allowed, label):
            roller = self.people[event["ref"]]
            assert roller in self.present_at(label)
            roller.won[tier] += 1
            roller.won["at", label] += 1

    def move(self):
        is_allowed = not self.is_final.get(self.label) or self.person in self.present_at(self.label)
        if self.send("move", {"ref": self.ref, "table": self.label}, is_allowed):
            self.seat(self.ref, self.person)

    def walk_in(self):
        self.label = self.person.table
        body = {"name": self.person.name}
        if event := self.send("players", body, not self.is_final[self.label], self.label):
            assert event["ref"] not in self.people
            self.seat(event["ref"], Person(self.person.name, ""))

    def latecomer(self):
        ref = self.chance.choice([self.ref, f"late {self.step}"])
        is_allowed = ref not in self.people and not self.is_final.get(self.label)
        if self.send("guests", {"name": "Late", "ref": ref, "table": self.label}, is_allowed):
            self.seat(ref, Person("Late", ""))

    def edit(self):
        new_ref = self.chance.choice([*sorted(self.people)[:2], f"new {self.step}"])
        body = {"ref": self.ref, "name": f"Name {self.step}", "new_ref": new_ref}
        if self.send("edit-guest", body, new_ref == self.ref or new_ref not in self.people):
            self.person.name = body["name"]
            self.people[new_ref] = self.people.pop(self.ref)

    def merge(self):
        into = self.chance.choice(sorted(self.people))
        if self.send("merge", {"ref": self.ref, "into": into}, into != self.ref):
            gone, kept = self.people.pop(self.ref), self.people[into]
            kept.won += gone.won
            if gone.table == kept.table:
                kept.away &= gone.away
            elif gone.seated_at > kept.seated_at:
                kept.table, kept.away = gone.table, gone.away
            kept.seated_at = max(kept.seated_at, gone.seated_at)

    def toggle_away(self):
        label, away = self.person.table, not self.person.away
        seat = self.party.register()[self.ref]["seat"]
        is_allowed = not self.is_final[label] and (not away or len(self.present_at(label)) > 1)
        if self.send(f"players/{seat}", {"away": away}, is_allowed, label, "PATCH"):
            self.person.away = away

    def end_or_reopen(self):
        label = self.person.table
        self.send("reopen" if self.is_final[label] else "end", {}, table=label)
        self.is_final[label] ^= True

    def remove_table(self):
        label, people = self.label, self.people.values()
        is_used = any(each.table == label or each.won["at", label] for each in people)
        if self.send("remove-table", {"table": label}, label in self.is_final and not is_used):
            del self.is_final[label]

    def reset(self):
        self.send("reset", {})
        self.is_final = dict.fromkeys(self.is_final, False)
        for person in self.people.values():
            person.away, person.won = False, Counter()

    def check(self):
        party = self.chance.choice(self.parties)
        sheet = json.loads(party.send("results", method="GET").text, parse_float=Decimal)
        expected = {
            ref: (each.name, each.table, each.away, prizes(**{t: each.won[t] for t in PRICES}))
            for ref, each in self.people.items()
        }
        for rows in (sheet["guests"], party.get("guests")["guests"]):
            shown = [(g["ref"], (g["name"], g["table"], g["away"], g["prizes"])) for g in rows]
            assert sorted(shown) == sorted(expected.items())

        present, overview = [], party.get()["tables"]
        for label, table in party.tables_in_full.items():
            players = table.get()["players"]
            assert all(each["name"] == self.people[each["ref"]].name for each in players)
            present += [(each["ref"], label) for each in players if not each["away"]]
        assert sorted(present) == sorted(
            (ref, each.table) for ref, each in self.people.items() if not each.away
        )
        assert {each["table"]: (each["players"], each["final"]) for each in overview} == {
            label: (len(self.present_at(label)), final) for label, final in self.is_final.items()
        }
        won = sum(each.won[t] * PRICES[t] for each in self.people.values() for t in PRICES)
        bought = PLACE + len(self.is_final) * COUNT * sum(PRICES.values())
        assert (sheet["value_won"], sheet["value_left"]) == (won, bought - won)


@pytest.mark.parametrize("seed", range(4))
def test_the_desk_the_tables_and_the_sheet_agree_with_a_plain_register(api, api_with, seed):
    evening = Evening(api, api_with(), seed)
    for _ in range(60):
        evening.take_a_step()
        evening.check()
    ok(evening.party.send("end", {"force": True}))
