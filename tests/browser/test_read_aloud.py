"""The device's speech. Headless Chromium has no voices, so a stand-in notes what is said."""

from playwright.sync_api import expect

from tests.browser.pages import choose, code_of, tap
from tests.browser.waiting import until
from tests.browser.words import words_of

VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => %s;
speechSynthesis.speak = ({ text, voice }) => said.push(voice.name === 'here' ? text : '?');
"""
AWAY = "{name: 'away', lang: 'en-US', localService: false}, {lang: 'fr-FR', localService: true}"
HERE = "{name: 'here', lang: 'en_GB', localService: true}"


def switch_on(page, sheet, voices=f"[{AWAY}, {HERE}]"):
    page.add_init_script(VOICES % voices)
    page.reload()
    tap(page, sheet)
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


def test_a_hint_is_kept_from_the_room(phone, server):
    page = phone()
    tap(page, "Play with friends")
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
    hears(page, "Your turn. Swap any cards")
    tap(page, "Hint")
    until(page, lambda: "face up" in page.evaluate("said.at(-1)").lower(), seconds=20)


def test_it_speaks_the_language_of_the_page_in_a_voice_for_it(phone):
    page = phone(script=VOICES % "[{name: 'here', lang: 'es-US', localService: true}]")
    tap(page, "Settings")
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
