"""The app as a family has it: installed in a profile on disk, with its file server gone."""

from playwright.sync_api import expect

from tests.browser.pages import expect_game, tap

# As seeded.py does for a server. Python asks for 32 bytes for the shuffles, and 8 for the bots.
SEEDED = """{
    const fill = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => {
        if (array.length !== 32 && array.length !== 8) return fill(array);
        const bytes = new DataView(array.fill(0).buffer, array.byteOffset);
        bytes.setUint32(array.length - 4, SEED);
        return array;
    };
}
"""


def tables_worker(host):
    [script] = host.folder.glob("assets/tables.worker-*.js")
    return script


def seed_the_site(host, seed):
    script = tables_worker(host)
    script.write_text(SEEDED.replace("SEED", str(seed)) + script.read_text())


def deal_alone(page, game):
    page.locator(f"[data-play={game}]").click()
    expect_game(page, game.title())
    expect(page.locator("[data-hand] button").first).to_be_visible()


def deal_again_with(page, numbers):
    """Go by way of the lobby, to set the house rules that have these labels."""
    tap(page, "Menu")
    tap(page, "End the game")
    page.get_by_role("button", name="End the game", exact=True).click()
    tap(page, "House rules")
    for label, number in numbers.items():
        page.get_by_label(label, exact=True).fill(str(number))
        page.keyboard.press("Tab")
    tap(page, "Done")
    expect(page.get_by_role("dialog")).to_have_count(0)
    tap(page, "Start ")
    expect(page.locator("[data-hand]")).to_be_visible()
