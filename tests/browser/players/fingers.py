"""Two ways to press buttons in turn, each named by a CSS selector."""

# As Playwright does, it waits until the button is enabled and nothing covers its middle.
PRESS = """async (selectors) => {
    const reachable = (button) => {
        if (!button || button.disabled || button.ariaDisabled === 'true') return false;
        button.scrollIntoViewIfNeeded();
        const {x, y, width, height} = button.getBoundingClientRect();
        return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const deadline = performance.now() + 15000;
    for (const selector of selectors) {
        while (!reachable(document.querySelector(selector))) {
            if (performance.now() > deadline) throw new Error(`${selector} cannot be pressed`);
            await new Promise((resolve) => setTimeout(resolve, 20));
        }
        await document.querySelector(selector).click();
    }
}"""


def by_script(page, selectors):
    """For a test that only needs the move made: it costs a fraction of what the mouse does."""
    page.evaluate(PRESS, selectors)


def by_mouse(page, selectors):
    for selector in selectors:
        page.locator(selector).first.click()
