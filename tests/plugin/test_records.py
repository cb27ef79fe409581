from dataclasses import dataclass

import pytest

from puzzlet.plugin import Row, Rows, compiled, kernel, pack, places, shared, unpack


@dataclass
class Ledger:
    total: int
    doubles: bool
    sums: Row
    nothing: Row
    pages: Rows


@shared
def add_up(ledger):
    for at in range(len(ledger.pages)):
        for entry in ledger.pages[at]:
            ledger.sums[at] += entry * (2 if ledger.doubles else 1)
    for page in ledger.pages:
        ledger.total += len(page) + len(ledger.nothing)
    ledger.doubles = not ledger.doubles


@kernel
def add_up_packed(array):
    add_up(unpack(Ledger, array))


def ledger():
    return Ledger(10, True, [0, 0, 1], [], [[1, 2], [], [-5]])


@pytest.mark.parametrize("as_machine_code", [False, True])
def test_a_packed_record_changes_as_the_plain_one_does(as_machine_code):
    plain, array = ledger(), pack(ledger())
    add_up(plain)
    with compiled(as_machine_code):
        add_up_packed(array)
    assert plain == Ledger(13, False, [6, 0, -9], [], [[1, 2], [], [-5]])
    assert array.tolist() == pack(plain).tolist()


def test_places_say_where_each_value_is():
    array = pack(ledger())
    at = places(Ledger, array)
    assert (array[at.total], array[at.sums].tolist(), array[at.pages[2][0]]) == (10, [0, 0, 1], -5)
