"""Cut the Chinese and Arabic fonts from Noto: on Debian, fonts-noto-cjk and fonts-noto-core.

python scripts/fonts.py [FOLDER_THAT_HOLDS_THE_FONTS]
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

LOCALES = Path(__file__).parent.parent / "src" / "boomtable" / "locales"
SIMPLIFIED_CHINESE = 2
"""Its place in the collection of Noto Sans CJK."""
SOURCES = {
    "zh-Hans": ("NotoSansCJK-{}.ttc", SIMPLIFIED_CHINESE),
    "ar": ("NotoSansArabic-{}.ttf", -1),
}
ALWAYS = {
    # What Intl puts in dates and lists.
    "zh-Hans": "年月日周星期一二三四五六上下午和或、秒",
    # Every letter, since a name that mixed two fonts would not join up.
    "ar": "".join(map(chr, range(0x600, 0x700))),
}


def characters_of(code: str) -> set[str]:
    """Those of its own script. The client's fonts draw the rest."""
    files = [*(LOCALES / code).rglob("*.ftl"), *(LOCALES / code).glob("*.md")]
    text = "".join(each.read_text(encoding="utf-8") for each in files)
    return {each for each in text if "\u0600" <= each <= "\u06ff" or each >= "\u3000"}


def cut(code: str, weight: str, folder: Path) -> None:
    name, number = SOURCES[code]
    source = next(folder.rglob(name.format(weight.title())), None)
    if source is None:
        sys.exit(f"{name.format(weight.title())} is not in {folder}.")
    font = TTFont(source, fontNumber=number, recalcTimestamp=False)
    options = subset.Options(hinting=False, desubroutinize=True, name_IDs=["*"])
    if code == "zh-Hans":
        options.layout_features = []  # they bring the shapes of four other regions
    cutter = subset.Subsetter(options)
    cutter.populate(text=ALWAYS[code] + "".join(characters_of(code)))
    cutter.subset(font)
    font.flavor = "woff2"
    (LOCALES / code / "fonts").mkdir(exist_ok=True)
    font.save(LOCALES / code / "fonts" / f"{weight}.woff2")


if __name__ == "__main__":
    for code in SOURCES:
        for weight in ("regular", "bold"):
            cut(code, weight, Path(sys.argv[1] if sys.argv[1:] else "/usr/share/fonts"))
