"""The device's speech. Headless Chromium has no voices, so a stand-in notes what is said."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import choose, code_of, from_more, open_for_friends, tap
from tests.browser.players import countdown
from tests.browser.test_one_device import add_player
from tests.browser.waiting import play_to_the_end, until
from tests.browser.words import words_of

VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => %s;
speechSynthesis.speak = ({ text, voice }) => said.push(voice.name === 'here' ? text : '?');
"""
AWAY = "{name: 'away', lang: 'en-US', localService: false}, {lang: 'fr-FR', localService: true}"
HERE = "{name: 'here', lang: 'en_GB', localService: true}"


@pytest.fixture(scope="module")
def luck():
    return countdown.SHORT_ROUNDS


def switch_on(page, sheet, voices=f"[{AWAY}, {HERE}]"):
    page.add_init_script(VOICES % voices)
    page.reload()
    (from_more if sheet == "Settings" else tap)(page, sheet)
    assert page.evaluate("said") == []
    choose(page, "Read aloud", "On")


def hears(page, start):
    until(page, lambda: (page.evaluate("said.at(-1)") or "").startswith(start), seconds=20)


def test_it_says_whose_turn_it_is(deal):
    ann, ben = deal("countdown", ["Ann", "Ben"])
    for page in (ann, ben):
        switch_on(page, "Menu")
        page.keyboard.press("Escape")
    mover, other = (ann, ben) if "Your turn" in ann.title() else (ben, ann)
    hears(mover, "Your turn. Left pile")
    hears(other, "It is Ann" if mover is ann else "It is Ben")


@pytest.mark.long
def test_a_turn_is_read_whole_and_then_the_results(deal):
    ann, ben = deal("countdown", ["Ann", "Ben"], rules={"rounds": 1, "call_at": 20})
    switch_on(ann, "Menu")
    ann.keyboard.press("Escape")
    play_to_the_end([ann, ben], countdown.move)
    until(ann, lambda: re.match(r"(You win|Ben wins)!", ann.evaluate("said.at(-1)")), seconds=20)
    said = ann.evaluate("said")
    assert any(re.match(r"You discarded .+\. You (drew|took)", line) for line in said)
    assert not any("Draw a card" in line for line in said)
    assert sum(" called " in line for line in said) == 1


def test_it_reads_a_lessons_end_and_says_who_is_to_have_the_device(phone, server):
    page = phone()
    switch_on(page, "Settings")
    page.goto("/learn/kaboom")
    tap(page, "Skip")
    hears(page, "You are ready for Kaboom!")

    table = server.call("/api/tables", {"game": "kaboom", "seats": ["human"] * 2})
    path = f"/api/tables/{table['code']}"
    token = server.call(f"{path}/seats", {"name": "Ann"}, table["host_token"])["token"]
    page.goto(f"/t/{table['code']}#seat={token}")
    add_player(page, "Ben")
    server.call(f"{path}/start", {}, table["host_token"])
    until(page, lambda: "Pass to Ann" in (page.evaluate("said.at(-1)") or ""), seconds=20)
    tap(page, "Show my cards")
    hears(page, "It is Ann\u2019s turn. Swap any cards")


def test_a_hint_is_kept_from_the_room(phone, server):
    page = phone()
    open_for_friends(page)
    page.get_by_label("Your name").fill("Ann")
    tap(page, "Sit down")
    page.get_by_role("radio", name="Kaboom").click()
    server.call(f"/api/tables/{code_of(page)}/seats", {"name": "Ben"})
    tap(page, "Start Kaboom")
    expect(page.get_by_role("button", name="Suggest")).to_be_visible()
    switch_on(page, "Menu")
    choose(page, "Allow hints", "Yes")
    page.keyboard.press("Escape")
    tap(page, "Hint")
    hears(page, "Your hint is on the screen.")


def test_it_reads_the_coach_and_a_hint_against_bots(phone):
    page = phone()
    switch_on(page, "Settings")
    page.goto("/learn/kaboom")
    coach = page.get_by_role("region", name="Coach").get_by_role("paragraph")
    hears(page, coach.inner_text().strip())

    page.goto("/")
    page.click("[data-play=kaboom]")
    until(page, lambda: "Your turn. Swap any cards" in " ".join(page.evaluate("said")), seconds=20)
    tap(page, "Hint")
    hint = re.compile(r"^(?!Your turn|\w+ put ).*face up", re.I | re.M)  # and not a bot's swap
    until(page, lambda: hint.search("\n".join(page.evaluate("said"))), seconds=20)


def test_it_speaks_the_language_of_the_page_in_a_voice_for_it(phone):
    page = phone(script=VOICES % "[{name: 'here', lang: 'es-US', localService: true}]")
    from_more(page, "Settings")
    choose(page, "Read aloud", "On")
    expect(page.get_by_text("no voice for this language")).to_be_visible()
    page.get_by_role("dialog").get_by_label("Language").select_option("es")
    expect(page.get_by_text(words_of("es")("settings-speech"))).to_be_visible()
    expect(page.get_by_text(words_of("es")("settings-no-voice"))).to_be_hidden()
    page.goto("/learn/boom")
    until(page, lambda: page.evaluate("said.at(-1)"), seconds=20)
    assert words_of("es")("boom-lesson-no-turns").match(page.evaluate("said.at(-1)"))


def test_with_no_voice_on_the_device_it_says_so(phone):
    page = phone()
    switch_on(page, "Settings", f"[{AWAY}]")
    expect(page.get_by_text("no voice for this language")).to_be_visible()
    assert page.evaluate("said") == []
