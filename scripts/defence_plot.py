"""Draws docs/images/defence.svg from the rows of docs/measurements.md."""

import re
from pathlib import Path
from xml.sax.saxutils import escape

DOCS = Path(__file__).resolve().parent.parent / "docs"
ROW = re.compile(r"^\| Punches that she stops, by (.+) \| (.+) \|$", re.MULTILINE)
BAR, GAP, MARGIN, TOP, HEIGHT = 46, 14, 30, 56, 170


def text(x: float, y: float, words: str, weight: str = "normal") -> str:
    return f'<text x="{x}" y="{y:.0f}" font-weight="{weight}">{escape(words)}</text>'


def panel(left: int, title: str, shares: list[tuple[str, str]]) -> list[str]:
    width = len(shares) * (BAR + GAP) - GAP
    parts = [text(left + width / 2, TOP + HEIGHT + 42, title.capitalize(), "bold")]
    for i, (label, share) in enumerate(shares):
        x, height = left + i * (BAR + GAP), HEIGHT * int(share) // 100
        y = TOP + HEIGHT - height
        parts += [
            f'<rect x="{x}" y="{y}" width="{BAR}" height="{height}" fill="#3a64b0"/>',
            text(x + BAR / 2, y - 6, f"{share} %"),
            text(x + BAR / 2, TOP + HEIGHT + 18, label),
        ]
    return parts


def main() -> None:
    parts: list[str] = []
    left = MARGIN
    for title, cell in ROW.findall((DOCS / "measurements.md").read_text()):
        shares = re.findall(r"\s*([^;:]+): (\d+) %", cell)
        parts += panel(left, title, shares)
        left += len(shares) * (BAR + GAP) + MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {left} {TOP + HEIGHT + 60}"'
        ' font-family="sans-serif" font-size="13" text-anchor="middle" fill="#222">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(left / 2, 28, "Punches that she stops, of 200 for each bar", "bold"),
        *parts,
        "</svg>\n",
    ]
    (DOCS / "images" / "defence.svg").write_text("\n".join(lines))


if __name__ == "__main__":
    main()
