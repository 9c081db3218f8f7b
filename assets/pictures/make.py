#!/usr/bin/env python3
"""Plays the release build in tmux, and saves the README's pictures as SVG beside this script."""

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

# The arguments, the keys in tmux's words, and text that shows the screen is ready.
SCENES = {
    "duel": ("duel Ann Bo --premiums 5:DW", "cabbage Enter quirk", "= 36"),
    "scoreboard": ("snooker Ann Bo --best-of 5", "151410-4.1717161", "16 - 24"),
    "rack": ("rack Ann --seed 7 --computer easy", "Enter rely Enter", "Best word"),
    "practice": ("practice Ann", "17170161017161510101717171701714017171617171017161", "Ann 16"),
    "replay": ("--theme light", "5" + " Right" * 28, "does not count"),
    "home": ("", "", "Statistics"),
}

# Blocks and borders are drawn as shapes, since fonts leave gaps between them: x, y, width, height.
Box = tuple[float, float, float, float]
SHAPES: dict[str, list[Box]] = {"▀": [(0, 0, 8, 8)], "▌": [(0, 0, 4, 16)], "▐": [(4, 0, 4, 16)]}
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


def wait_for(scene: str, text: str) -> None:
    for _ in range(100):
        time.sleep(0.05)
        if text in tmux("capture-pane", "-t", scene, "-p"):
            return
    raise SystemExit(f"{scene} never showed {text!r}")


def capture(scene: str, arguments: str, keys: str, ready: str) -> str:
    with tempfile.TemporaryDirectory() as home:
        command = f"env -u NO_COLOR WORDBREAK_HOME={home} '{WORDBREAK}' --no-save {arguments}"
        tmux("new-session", "-d", "-s", scene, "-x", str(COLUMNS), "-y", str(ROWS), command)
        wait_for(scene, "help")
        tmux("send-keys", "-t", scene, *keys.split())
        wait_for(scene, ready)
        return tmux("capture-pane", "-t", scene, "-p", "-e", "-N")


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


def svg(captured: str) -> str:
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
    size = f'viewBox="0 0 {COLUMNS * WIDTH} {ROWS * HEIGHT}" width="{COLUMNS * WIDTH}"'
    font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13" shape-rendering="crispEdges"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>', *paths, *letters, "</svg>\n"])


def main() -> None:
    try:
        for scene, script in SCENES.items():
            (HERE / f"{scene}.svg").write_text(svg(capture(scene, *script)))
    finally:
        tmux("kill-server")


if __name__ == "__main__":
    main()
