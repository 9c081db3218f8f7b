#!/usr/bin/env python3
"""Plays the release build in tmux, and saves the README's moving picture as SVG beside this script."""

import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby
from pathlib import Path

HERE = Path(__file__).resolve().parent
WORDBREAK = HERE.parents[1] / "target/release/wordbreak"
COLUMNS, ROWS = 80, 24
WIDTH, HEIGHT = 8, 16

# A game's arguments, then the keys before each of its pictures, in tmux's words.
SCENES = [
    ("challenge Ann --seed 7 --computer easy", ["Enter", "in", "je", "ct", "Enter", "", "", "", ""]),
    ("snooker Ann Bo --best-of 5", ["151410-4.", "1", "7", "1", "7", "1", "6", "1", "", ""]),
    ("practice Ann --routine t", ["", "", "", ""]),
    ("duel Ann Bo --theme light", ["F2 C", "a", "b", "", ""]),
]
SECONDS_A_PICTURE = 0.6

# Blocks and borders are drawn as shapes, since fonts leave gaps between them: x, y, width, height.
Box = tuple[float, float, float, float]
QUARTERS: list[Box] = [(0, 0, 4, 8), (4, 0, 4, 8), (0, 8, 4, 8), (4, 8, 4, 8)]
SHAPES: dict[str, list[Box]] = {
    block: [box for bit, box in enumerate(QUARTERS) if bits >> bit & 1] for bits, block in enumerate("▘▝▀▖▌▞▛▗▚▐▜▄▙▟", 1)
}
SHAPES |= {block: [(0, 16 - 2 * eighths, 8, 2 * eighths)] for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)}
for symbols, line in (("─│╭╮╰╯", 1), ("━┃┏┓┗┛", 2)):
    x, y = 4 - line / 2, 8 - line / 2
    left, right = (0, y, x + line, line), (x, y, 8 - x, line)
    up, down = (x, 0, line, y + line), (x, y, line, 16 - y)
    SHAPES |= zip(symbols, ([(0, y, 8, line)], [(x, 0, line, 16)], [right, down], [left, down], [right, up], [left, up]))


@dataclass(frozen=True)
class Pen:
    ink: int = 254
    paper: int = 233
    bold: bool = False

    def after(self, parameters: str) -> "Pen":
        pen, codes = self, iter(int(code or 0) for code in parameters.split(";"))
        for code in codes:
            if code in (38, 48):
                _, index = next(codes), next(codes)
                pen = replace(pen, ink=index) if code == 38 else replace(pen, paper=index)
            elif code in (1, 22):
                pen = replace(pen, bold=code == 1)
            elif code == 0:
                pen = Pen()
        return pen


def rgb(index: int) -> str:
    steps = [(index - 16) // 36, (index - 16) // 6 % 6, (index - 16) % 6]
    channels = [8 + 10 * (index - 232)] * 3 if index >= 232 else [step and 55 + 40 * step for step in steps]
    return "#" + bytes(channels).hex()


def tmux(*words: str) -> str:
    return subprocess.run(["tmux", "-u", "-L", "wordbreak-pictures", *words], check=True, capture_output=True, text=True).stdout


def play(name: str, arguments: str, steps: list[str]) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as home:
        command = f"env -u NO_COLOR WORDBREAK_HOME={home} '{WORDBREAK}' --no-save {arguments}"
        tmux("new-session", "-d", "-s", name, "-x", str(COLUMNS), "-y", str(ROWS), command)
        for keys in steps:
            tmux("send-keys", "-t", name, *keys.split())
            time.sleep(SECONDS_A_PICTURE)
            yield tmux("capture-pane", "-t", name, "-p", "-e", "-N")


def rows_of(captured: str) -> Iterator[list[tuple[str, Pen]]]:
    pen = Pen()
    for text in captured.splitlines():
        row = []
        for parameters, symbol in re.findall(r"\x1b\[([\d;]*)m|(.)", text):
            if symbol:
                row.append((symbol, pen))
            else:
                pen = pen.after(parameters)
        yield row


def drawn(captured: str) -> str:
    papers: dict[int, str] = {}
    shapes: dict[int, str] = {}
    letters = []
    for number, row in enumerate(rows_of(captured)):
        top = number * HEIGHT
        for pen, group in groupby(enumerate(row), lambda cell: cell[1][1]):
            run = [(column * WIDTH, symbol) for column, (symbol, _) in group]
            papers[pen.paper] = papers.get(pen.paper, "") + f"M{run[0][0]} {top}h{len(run) * WIDTH}v{HEIGHT}H{run[0][0]}z"
            for at, symbol in run:
                for x, y, width, height in SHAPES.get(symbol, []):
                    shapes[pen.ink] = shapes.get(pen.ink, "") + f"M{at + x:g} {top + y:g}h{width:g}v{height:g}h-{width:g}z"
            text = "".join(f'<tspan x="{at}">{escape(symbol)}</tspan>' for at, symbol in run if symbol not in SHAPES and symbol != " ")
            if text:
                weight = ' font-weight="bold"' if pen.bold else ""
                letters.append(f'<text y="{top + 12}" fill="{rgb(pen.ink)}"{weight}>{text}</text>')
    paths = [f'<path fill="{rgb(colour)}" d="{path}"/>' for layer in (papers, shapes) for colour, path in layer.items()]
    return "\n".join([*paths, *letters])


def svg(screens: list[str]) -> str:
    """The pictures are stacked, and slid past the window. Where nothing can move, the first one shows."""
    unique = list(dict.fromkeys(screens))
    width, height = COLUMNS * WIDTH, ROWS * HEIGHT
    stack = [f'<g transform="translate(0 {at * height})">{drawn(screen)}</g>' for at, screen in enumerate(unique)]
    places = ";".join(f"0 {-unique.index(screen) * height}" for screen in screens)
    timing = f'calcMode="discrete" dur="{len(screens) * SECONDS_A_PICTURE:g}s" repeatCount="indefinite"'
    slide = f'<animateTransform attributeName="transform" type="translate" values="{places}" {timing}/>'
    size = f'viewBox="0 0 {width} {height}" width="{width}"'
    font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13" shape-rendering="crispEdges"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}><g>', slide, *stack, "</g></svg>\n"])


def main() -> None:
    try:
        screens = [screen for number, scene in enumerate(SCENES) for screen in play(f"scene{number}", *scene)]
        (HERE / "tour.svg").write_text(svg(screens))
    finally:
        tmux("kill-server")


if __name__ == "__main__":
    main()
