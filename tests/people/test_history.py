"""The past that a family keeps."""

import itertools
import json
from pathlib import Path

import msgspec
import pytest

from boomtable.people import records
from boomtable.people.finished import Outline, id_of
from boomtable.protocol.history import GamePlayer
from boomtable.tables.store import StoreError
from tests.people.home import pad_game, refused

SAME_ID = Path(__file__).parents[2] / "web/src/device/history/same-id.json"


def wins(page):
    return {row["name"]: row["wins"] for row in page["standings"]}


def test_a_game_has_the_id_that_the_client_gives_it():
    case = json.loads(SAME_ID.read_text())
    players = [GamePlayer("", None, it["score"], it["won"]) for it in case["players"]]
    assert id_of(msgspec.convert(case["record"], Outline), players) == case["id"]


async def test_a_game_at_its_table_is_kept_once_whatever_fails(home, monkeypatch):
    ann, ben = await home.family("Ann", "Ben")
    ben.name = "Benji"  # as he called himself at the table
    players = await home.family_table(ann, ben)

    async def fail(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(home.store, "keep", fail)
        await home.play_out(*players)
        await home.clock.advance(10)
    with monkeypatch.context() as patch:
        patch.setattr(home.store, "settle", fail)  # so it is announced again and again
        home.restart()
        await home.clock.advance(10)
    record = (await (await home.live()).record()).dumps()
    await home.store.erase(home.code)
    home.restart()

    page = await ben.page()
    [game] = page["games"]
    assert (game["members"], game["own"]) == ([ann.member, ben.member], [1])
    assert sorted(wins(page)) == ["Ann", "Ben"]
    assert await ann.at_home("family_record", game=game["id"]) == {"record": record}
    length = await home.store.lengths([f"family/{home.family_code}"])
    kept = await ben.at_home("keep_ours", {"games": [{**game, "record": record}]})
    assert kept == {"damaged": []}
    assert await home.store.lengths([f"family/{home.family_code}"]) == length


async def test_a_tables_result_cannot_be_rewritten(home):
    ann, ben = await home.family("Ann", "Ben")
    await home.play_out(*await home.family_table(ann, ben))
    await home.clock.advance(1)
    [game] = (await ann.ask("sync"))["changes"][1]["games"]
    forged = {**game, "revision": 9, "players": [{**it, "won": True} for it in game["players"]]}
    bad = [forged, {**forged, "record": None}, pad_game(1, game="snap"), pad_game(2, record="{")]
    kept = await ben.at_home(
        "keep_ours", {"games": [*bad, pad_game(3), pad_game(4, kind="practice")]}
    )
    assert kept["damaged"] == [it["id"] for it in bad]
    assert (await ann.page())["total"] == 2


async def test_a_familys_table_does_not_expire_with_a_game_untold(home, monkeypatch):
    ann, ben = await home.family("Ann", "Ben")
    await home.play_out(*await home.family_table(ann, ben))
    home.restart()
    assert not await home.service.registry._may_expire(home.code)
    await home.clock.advance(10)
    assert await home.service.registry._may_expire(home.code)


COPIES = {
    "first": {"games": [pad_game(1)]},
    "rival": {"games": [pad_game(1, winner=1, revision=1, names=["Ann", "Cy"])]},
    "corrected": {"games": [pad_game(1, winner=1, revision=1)]},
    "deleted": {"gone": [{"id": "pad-1", "revision": 0, "deletions": 1}]},
    "back": {"games": [pad_game(1, deletions=2)]},
}


@pytest.mark.parametrize(
    ("names", "right"),
    [
        ("first corrected rival", "rival"),
        ("first corrected deleted", "deleted"),
        ("corrected deleted back", "back"),
    ],
)
async def test_copies_merge_alike_in_any_order(home, names, right):
    for order in itertools.permutations(names.split()):
        [ann] = await home.family("Ann")
        for name in order:
            await ann.ask("keep_mine", COPIES[name])
        together = {
            k: [it for n in order for it in COPIES[n].get(k, [])] for k in ("games", "gone")
        }
        await ann.at_home("keep_ours", together)
        for source in (await ann.ask("sync", {"everyone": True}))["changes"]:
            expected = COPIES[right]
            assert source["gone"] == expected.get("gone", [])
            facts = [
                [(it["players"], it["record"]) for it in of.get("games", [])]
                for of in (source, expected)
            ]
            assert facts[0] == facts[1]


async def test_standings_are_the_same_for_all_and_follow_corrections_and_names(home):
    ann, ben = await home.family("Ann", "Ben")
    games = [pad_game(n, winner, ["ANN", "Gran"]) for n, winner in enumerate([0, 0, 1, 0])]
    await ann.at_home("keep_ours", {"games": games[::-1]})
    row = {"member": ann.member, "name": "Ann", "played": 4, "wins": 3, "streak": 1, "best": 2}
    assert (await ben.page())["standings"][0] == row
    await ben.at_home("change_member", {"aliases": ["Gran"]}, member=ben.member)
    await ann.at_home("change_member", {"name": "Annie"}, member=ann.member)
    await ben.at_home("keep_ours", {"gone": [{"id": "pad-0", "revision": 0, "deletions": 1}]})
    assert wins(await ann.page()) == wins(await ben.page()) == {"Annie": 2, "Ben": 1}


async def test_the_days_scoreboard_counts_each_members_first_try(home):
    ann, ben = await home.family("Ann", "Ben")
    for number, (phone, winner) in enumerate([(ann, 1), (ben, 0), (ann, 0)]):
        game = pad_game(number, winner, ["Player", "Gizmo"], kind="daily", own=[0])
        await phone.at_home("keep_ours", {"games": [{**game, "daily": "2030-01-01"}]})
    board = (await ann.page(day="2030-01-01"))["daily"]
    assert [(it["name"], it["won"]) for it in board] == [("Ben", True), ("Ann", False)]
    assert (await ann.page(day="2030-01-02"))["daily"] == []


async def test_a_long_history_comes_in_pages_and_then_costs_one_small_reply(home, monkeypatch):
    monkeypatch.setattr(records, "PAGE", 25)
    [ann] = await home.family("Ann")
    games = [pad_game(n) for n in range(70)]
    await ann.at_home("keep_ours", {"games": games})
    ids = [it["id"] for it in games]

    pages = [await ann.page()]
    while older := pages[-1]["older"]:
        pages.append(await ann.page(before=older))
    assert [it["id"] for page in pages for it in page["games"]] == ids[::-1]
    head, *parts = await ann.at_home("export_family")
    assert [it["record"] for part in parts for it in part["games"]] == [
        it["record"] for it in games
    ]
    assert (head["family"]["total"], parts[-1]["more"]) == (70, False)

    since, got = {}, []
    while changes := (synced := await ann.ask("sync", {"since": since}))["changes"]:
        since |= {it["source"]: it["cursor"] for it in changes}
        got += [game["id"] for it in changes for game in it["games"]]
    assert (got, synced) == (ids, {"me": None, "changes": []})


async def test_a_page_does_not_read_the_history_even_after_a_restart(home, monkeypatch):
    [ann] = await home.family("Ann")
    await ann.at_home("keep_ours", {"games": [pad_game(n) for n in range(100)]})
    home.restart()
    read, rows = home.store.read, []

    async def counted(*given):
        rows.extend(found := await read(*given))
        return found

    monkeypatch.setattr(home.store, "read", counted)
    assert ((await ann.page())["total"], len(rows) < 10) == (100, True)


async def test_a_device_is_told_to_send_again_after_a_backup_is_restored(home):
    [ann] = await home.family("Ann")
    backup = {name: log.copy() for name, log in home.store._logs.items()}
    await ann.at_home("keep_ours", {"games": [pad_game(1)]})
    since = {it["source"]: it["cursor"] for it in (await ann.ask("sync"))["changes"]}
    home.store._logs = backup
    await ann.at_home("keep_ours", {"games": [pad_game(2)]})
    [changes] = (await ann.ask("sync", {"since": since}))["changes"]
    assert (changes["afresh"], [it["id"] for it in changes["games"]]) == (True, ["pad-2"])


@pytest.mark.parametrize("settings", [{"max_history": 4}, {"max_history_bytes": 1400}])
async def test_a_full_history_refuses_whole_and_still_takes_a_game_in_play(home):
    ann, ben = await home.family("Ann", "Ben")
    players = await home.family_table(ann, ben)
    await ann.at_home("keep_ours", {"games": [pad_game(n) for n in range(4)]})
    names = set(home.store._logs)
    with refused("history-full"):
        await ann.at_home("keep_ours", {"games": [pad_game(8), pad_game(9)]})
    assert set(home.store._logs) == names
    await home.play_out(*players)
    await home.clock.advance(1)
    assert (await ann.page())["total"] == 5
    with refused("history-full"):
        await home.family_table(ann, ben)


async def test_what_a_later_version_wrote_is_not_guessed_at(home):
    ann, ben = await home.family("Ann", "Ben")
    players = await home.family_table(ann, ben)
    log = home.store._logs[f"family/{home.family_code}"]
    log.append('{"is": "parted", "member": "x", "for_a_week": true}')
    with refused("needs-upgrade"):
        await ann.page()
    await home.play_out(*players)
    await home.clock.advance(10)
    log.pop()  # as good as an upgrade
    await home.clock.advance(10)
    assert (await ann.page())["total"] == 1


async def test_the_newest_game_is_the_one_that_ended_last(home):
    ann, ben = await home.family("Ann", "Ben")
    long, code = await home.family_table(ann, ben), home.code
    await home.clock.advance(5)
    await home.play_out(*await home.family_table(ann, ben))
    await home.clock.advance(5)
    await home.play_out(*long)
    await home.clock.advance(1)
    assert [it["code"] for it in (await ann.page())["games"]] == [code, home.code]


async def test_games_of_one_second_are_listed_as_they_came(home):
    [ann] = await home.family("Ann")
    games = [pad_game(n, at=1000 * (n // 25)) for n in range(70)]
    await ann.at_home("keep_ours", {"games": games})
    pages = [await ann.page()]
    while older := pages[-1]["older"]:
        last = pages[-1]["games"][-1]["id"]  # which may go while the page is being read
        await ann.at_home("keep_ours", {"gone": [{"id": last, "revision": 0, "deletions": 1}]})
        pages.append(await ann.page(before=older))
    assert [it["id"] for page in pages for it in page["games"]] == [it["id"] for it in games[::-1]]
    with refused("bad-request"):
        await ann.page(before="pad-70")


@pytest.mark.parametrize("settings", [{"max_history_bytes": 1400}])
async def test_corrections_count_towards_a_historys_size(home):
    [ann] = await home.family("Ann")
    with refused("history-full"):
        for revision in range(20):
            await ann.at_home("keep_ours", {"games": [pad_game(1, revision=revision)]})
