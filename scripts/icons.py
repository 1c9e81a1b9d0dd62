"""Draw the app's icons in web/public from the favicon. It needs Chromium and the test tools."""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

WEB = Path(__file__).parent.parent / "web"
INK = "#141b3c"
# Each with its pixels, its background and the share that the drawing takes. A phone cuts the last
# two to a shape of its own, and promises to keep only a circle of 80%.
ICONS = {
    "icon-192": (192, "none", 100),
    "icon-512": (512, "none", 100),
    "icon-maskable": (512, INK, 76),
    "icon-apple": (180, INK, 90),
}


def main() -> None:
    drawing = (WEB / "src/ui/art/favicon.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, background, share) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            style = f"margin: 0; padding: {(100 - share) / 2}%; background: {background}"
            page.set_content(f'<body style="{style}">{drawing}')
            picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
            picture.quantize(64).save(WEB / f"public/{name}.png", optimize=True)


if __name__ == "__main__":
    main()
