"""Matches of Aanca against itself: a change to the search over a mix of games, training, and the levels."""

import json
import math
import statistics
import sys
from pathlib import Path
from typing import Any

from strength import HEADER, Arena, Tally, elo

MIX = ("chess", "crazyhouse", "xiangqi", "central-point", "atomic", "minishogi")
# No weight or parameter was fitted to the last four, which were written afterwards.
NEW_GAMES = sorted((Path(__file__).parent / "new_games").glob("*.variant"))
LEARNERS = ("chess", "crazyhouse", "antichess", "xiangqi", *map(str, NEW_GAMES))
GAMES_A_ROUND = 40


def paired_elo(pairs: list[int]) -> str:
    scores = [halves / 4 for halves, count in enumerate(pairs) for _ in range(count)]
    mean, reach = statistics.fmean(scores), 1.96 * statistics.pstdev(scores) / math.sqrt(len(scores))
    return f"{elo(mean)} ({elo(mean - reach)} to {elo(mean + reach)})"


def sprt(arena: Arena, changes: list[str], nodes: int, bounds: str) -> str:
    """Plays a round of each game in turn. The games are independent, so their likelihood ratios multiply."""
    flags = ["--nodes", str(nodes), "--max-plies", "300", *(word for change in changes for word in ("--first-option", change))]
    name = f"{' '.join(changes)} {nodes}"
    games = 0
    while True:
        games = min(games + GAMES_A_ROUND, arena.games or 10 ** 6)
        tests: list[dict[str, Any]] = []
        for game in MIX:
            arena.play(name, game, games, *flags)
            tests.append(arena.json("match", game, "--merge", str(arena.file(name, game)), "--bounds", bounds))
        ratio = sum(test["sprt"]["llr"] for test in tests)
        pairs = [sum(counts) for counts in zip(*(test["pentanomial"] for test in tests))]
        is_decided = abs(ratio) >= tests[0]["sprt"]["bound"]
        verdict = ("passed" if ratio > 0 else "failed") if is_decided else "undecided"
        row = f"| {' '.join(changes)} | {2 * sum(pairs)} | {paired_elo(pairs)} | {ratio:.2f}, {verdict} |"
        print(row, *(f"{game} {paired_elo(test['pentanomial'])}" for game, test in zip(MIX, tests)), sep="\n  ", file=sys.stderr)
        if is_decided or games == arena.games:
            return f"| Change | Games | Elo | Log-likelihood ratio |\n|---|--:|---|---|\n{row}"


def training(arena: Arena, seconds: int) -> str:
    rows, gains = [], []
    for game in LEARNERS:
        network = arena.file(f"{seconds} s", game).with_suffix(".network")
        done = network.with_suffix(".json")
        if not done.exists():
            words = ["train", game, "--seconds", str(seconds), "--eval-file", "none", "-o", str(network), *arena.threads]
            done.write_text(json.dumps(arena.json(*words)))
        found = arena.play(f"after {seconds} s", game, arena.games or 200, "--time", "0.5+0.005", "--max-plies", "400",
                           "--first-option", f"EvalFile={network}", "--second-option", "EvalFile=none")
        gains.append(found["paired_elo"]["value"] if found["paired_elo"]["value"] is not None else math.inf)
        rows.append(f"| {Path(game).stem} | {json.loads(done.read_text())['played']} | {paired_elo(found['pentanomial'])} |")
    rows.append(f"| Median | | {statistics.median(gains):+.0f} |")
    return "\n".join(["| Game | Games played | Elo gained |", "|---|--:|---|", *rows])


def levels(arena: Arena) -> str:
    rows = []
    for level in range(1, 11):
        flags = ("--first", str(level), "--second", str(level - 1), "--nodes", "300000", "--max-plies", "240")
        # The top levels think a hundred times as long as the middle ones.
        games = 60 if level < 8 else 8
        tallies = (arena.match(f"level {level}", game, games, *flags) for game in ("chess", "central-point", "minishogi"))
        rows.append(sum(tallies, Tally()).row(f"Level {level - 1}", f"level {level}"))
    return "\n".join([HEADER, *rows])
