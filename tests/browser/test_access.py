"""Screen readers, sound, settings and the weight of the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import choose
from tests.browser.waiting import until

LISTEN = """() => {
    window.heard = [];
    const live = '[aria-live], [role=status], [role=alert], [role=log]';
    new MutationObserver(changes => {
        for (const {type, target, addedNodes} of changes)
            for (const node of type === 'characterData' ? [target] : addedNodes) {
                const element = node instanceof Element ? node : node.parentElement;
                const text = node.nodeType === Node.COMMENT_NODE ? '' : node.textContent.trim();
                if (text && element?.closest(live)) heard.push(text);
            }
    }).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""
COUNT_NOTES = """() => {
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
}"""
NUMBERS = {"deck": {"1": 28, "2": 28, "3": 28, "4": 28, "5": 27, "boom": 1}}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def last_said(page):
    return page.get_by_role("log").locator("p").last


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def discard_and_draw(page):
    hand(page).last.click()
    page.get_by_role("button", name="Draw from the deck").click()
    page.get_by_role("button", name=re.compile(r"^(Cover the|Discard .*, draw)")).first.click()


@pytest.mark.parametrize("language", ["en", "ar", "zh-Hans"])  # Arabic has the most words
def test_the_first_load_is_light_and_asks_no_other_host(phone, language):
    page = phone(locale=language)
    expect(page.locator("[data-play=boom]")).to_be_visible()
    loaded = page.evaluate(
        """async () => {
            await document.fonts.ready;
            return performance.getEntries().filter(entry => 'transferSize' in entry)
                .filter(({name}) => !/languages.*woff2/.test(name)) // they come after the paint
                .map(({name, transferSize}) => [new URL(name).host, transferSize]);
        }"""
    )
    assert {host for host, _ in loaded} == {page.evaluate("location.host")}
    size = sum(size for _, size in loaded)
    print(f"First load: {size / 1000:.1f} kB in {len(loaded)} requests")
    assert 20_000 < size < 150_000


def test_keys_and_buttons_read_out_the_hand_the_pile_and_the_scores(deal):
    [ann] = deal("countdown", ["Ann"], idle=["Ben"])
    expect(hand(ann).first).to_be_visible()
    for key, name, words in [
        ("h", "Read hand", r"^Total \d+: .* and "),
        ("p", "Read pile", r"^Left pile \d+, right pile \d+\. \d+ in the deck"),
        ("s", "Read scores", r"^You: 0 \w+, 12 cards\. Ben: 0 \w+, 12 cards\. Round 1"),
    ]:
        ann.keyboard.press(key)
        expect(last_said(ann)).to_have_text(re.compile(words))
        expect(ann.locator(".caption")).to_have_text(re.compile(words))
        ann.keyboard.press("l")
        expect(last_said(ann)).to_have_text("Round 1 was dealt.")
        button(ann, name).press("Enter")
        expect(last_said(ann)).to_have_text(re.compile(words))

    ann.keyboard.press("?")
    expect(ann.get_by_role("dialog", name="Keys")).to_contain_text("Read your hand")
    ann.keyboard.press("Escape")
    button(ann, "Take a break").click()
    expect(button(ann, "Play on")).to_be_visible()
    ann.keyboard.press("h")
    expect(last_said(ann)).to_have_text("The cards are hidden during a break.")


def test_each_move_is_announced_once_and_in_order(deal):
    ann, ben = deal("countdown", ["Ann", "Ben"])
    expect(last_said(ben)).to_have_text("Round 1 was dealt.")
    ben.evaluate(LISTEN)
    discard_and_draw(ann)
    expect(ben).to_have_title(re.compile("^Your turn!"))
    expect(last_said(ben)).to_contain_text("Your turn")
    expect(last_said(ann)).to_have_text(re.compile(r"^You drew from the deck\. You got an? \d+\.$"))
    assert re.fullmatch(
        r"Ann discarded [^|]+\|Ann drew from the deck\. Your turn\. Left pile [^|]+",
        "|".join(ben.evaluate("heard")),
    )


def first_to_hear(pages, words):
    """The deal decides who has a play. The page that is told of one, what it heard, the other."""

    def listen():
        for page, other in (pages, pages[::-1]):
            if found := re.search(words, page.get_by_role("log").text_content()):
                return page, found, other
        return None

    return until(pages[0], listen, seconds=30)


def test_a_live_race_tells_your_own_play_and_of_the_others_only_the_count(deal):
    pages = deal("boom", ["Ann", "Ben"], NUMBERS)
    page, offer, other = first_to_hear(pages, r"You can play a (\d) in slot (\d)")
    card, slot = offer.groups()
    page.keyboard.press("h")
    expect(last_said(page)).to_contain_text("From slot 1")
    assert re.findall(r"\d|Boom", last_said(page).text_content())[int(slot)] == card

    for each in pages:
        each.evaluate(LISTEN)
    page.keyboard.press(slot)
    other.wait_for_function("() => heard.length")
    assert any(f"played a {card}. You got" in said for said in page.evaluate("heard"))
    assert not any("played" in said for said in other.evaluate("heard"))


def test_a_paced_race_asks_for_a_choice_and_tells_every_move(server, sit):
    asked = {"game": "boom", "seats": ["human", "human"], "rules": NUMBERS, "paced": True}
    table = server.call("/api/tables", asked)
    pages = [sit(table["code"], name) for name in ("Ann", "Ben")]
    server.call(f"/api/tables/{table['code']}/start", {}, table["host_token"])
    page, offer, other = first_to_hear(pages, r"Count \d\. Choose a (\d) in slot (\d)")
    page.keyboard.press(offer[2])
    expect(other.get_by_role("log")).to_contain_text(f"played a {offer[1]}.")


def test_the_focus_is_caught_when_the_game_starts_and_when_a_sheet_closes(deal):
    [ann] = deal("countdown", ["Ann", "bot:easy"])
    expect(hand(ann).first).to_be_visible()
    expect(ann.locator("main:focus-within")).to_be_attached()
    button(ann, "Menu").press("Enter")
    button(ann, "Players").press("Enter")
    expect(ann.get_by_role("dialog", name="Players")).to_be_visible()
    ann.keyboard.press("Escape")
    expect(button(ann, "Menu")).to_be_focused()


def test_a_move_sounds_until_one_tap_mutes_it(deal):
    ann, ben = deal("countdown", ["Ann", "Ben"], lively=True)
    ben.evaluate(COUNT_NOTES)
    discard_and_draw(ann)
    expect(last_said(ben)).to_contain_text("Your turn")
    notes = ben.evaluate("notes")
    assert notes > 0

    button(ben, "Mute").click()
    discard_and_draw(ben)
    expect(last_said(ben)).to_contain_text("You got")
    assert ben.evaluate("notes") == notes


def test_settings_act_at_once_and_outlast_a_reload(deal):
    ann, ben = deal("countdown", ["Ann", "Ben"], color_scheme="light", lively=True)
    button(ben, "Menu").click()
    choose(ben, "Theme", "Dark")
    choose(ben, "Motion", "Reduced")
    choose(ben, "Single keys", "Off")
    expect(ben.locator("body")).to_have_css("background-color", "rgb(22, 30, 69)")

    ben.reload()
    expect(hand(ben).first).to_be_visible()
    expect(ben.locator("body")).to_have_css("background-color", "rgb(22, 30, 69)")
    ben.keyboard.press("m")
    expect(button(ben, "Mute")).to_have_attribute("aria-pressed", "false")

    ben.evaluate("() => { setInterval(() => window.moved ||= document.getAnimations().length) }")
    discard_and_draw(ann)
    expect(last_said(ben)).to_contain_text("Your turn")
    assert ben.evaluate("moved") == 0


def test_the_bar_fits_with_text_at_twice_the_size(deal):
    [ann] = deal("countdown", ["Ann"], idle=["Ben"])
    expect(hand(ann).first).to_be_visible()
    ann.evaluate("document.documentElement.style.fontSize = '200%'")
    for name in ("Menu", "Last move", "Send a reaction", "Mute", "Take a break", "Rules"):
        control = ann.get_by_role("banner").get_by_role("button", name=name)
        expect(control).to_be_in_viewport(ratio=1)
        assert min(control.bounding_box()[side] for side in ("width", "height")) >= 44
