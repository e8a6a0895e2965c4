#!/usr/bin/env python3
"""Plays a match of Corners between two GTP engines, with colours alternating.

Each engine is a command line, started afresh for every game, in which {seed} stands for that
game's seed. The engines referee each other: both must accept every move and agree on the score.
"""
import argparse
import math
import shlex
import statistics
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional


class MatchError(Exception):
    """An engine died, refused a command or disagreed with the other."""


@dataclass
class Player:
    command: str
    seconds: list[float] = field(default_factory=list)  # of CPU, for each move that it chose


class Engine:
    def __init__(self, player: Player, seed: int) -> None:
        self.player = player
        try:
            words = shlex.split(player.command.replace("{seed}", str(seed)))
            self.process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                            encoding="utf-8", errors="replace")
        except (OSError, ValueError, IndexError) as error:
            raise MatchError(f"cannot start '{player.command}': {error}") from error

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        with suppress(BrokenPipeError):  # the missing reply tells of it
            print(command, file=self.process.stdin, flush=True)
        reply = ""
        for line in self.process.stdout:
            if reply and not line.strip():
                break
            reply += line.lstrip()
        if not reply.startswith("="):
            raise MatchError(f"'{self.player.command}' answered '{command}' with "
                             f"{reply.strip() or 'nothing'}")
        return reply[1:].strip()

    def choose(self, colour: str) -> str:
        before = float(self.ask("cputime"))
        move = self.ask(f"genmove {colour}").lower()
        if move != "pass":
            self.player.seconds.append(float(self.ask("cputime")) - before)
        return move

    def close(self) -> None:
        with suppress(BrokenPipeError, subprocess.TimeoutExpired):
            self.process.communicate("quit\n", timeout=10)
        self.process.kill()
        self.process.wait()


def play_game(black: Player, white: Player, seed: int, record: Optional[Path]) -> int:
    """Returns B's lead."""
    with ExitStack() as stack:
        engines = [stack.enter_context(closing(Engine(player, seed))) for player in (black, white)]
        for engine in engines:
            engine.ask("set_game Blokus Duo")
            engine.ask("clear_board")
        turn = passes = 0
        while passes < 2:
            mover, other, colour = engines[turn % 2], engines[1 - turn % 2], "bw"[turn % 2]
            move = mover.choose(colour)
            if move == "resign":
                raise MatchError(f"'{mover.player.command}' resigned; turn that off")
            if move != "pass":
                other.ask(f"play {colour} {move}")
            elif other.ask(f"all_legal {colour}"):
                raise MatchError(f"'{mover.player.command}' passed while it had a move")
            passes = passes + 1 if move == "pass" else 0
            turn += 1
        result, second_opinion = (engine.ask("final_score") for engine in engines)
        if result != second_opinion:
            raise MatchError(f"the engines score the game as {result} and {second_opinion}")
        if record:
            engines[0].ask(f'savesgf "{record}"')
    return int(result.replace("B", "").replace("W+", "-"))


def report(players: list[Player], leads: list[int]) -> None:
    points = [0.5 if lead == 0 else float(lead > 0) for lead in leads]
    error = statistics.pstdev(points) / math.sqrt(len(points))
    print(f"first engine: {points.count(1)} won, {points.count(0.5)} drawn, {points.count(0)} lost;"
          f" {statistics.mean(points):.1%} (standard error {error:.1%});"
          f" mean lead {statistics.mean(leads):+.1f}")
    for player in players:
        print(f"CPU seconds a move: mean {statistics.mean(player.seconds):.3f},"
              f" worst {max(player.seconds):.3f}: {player.command}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help="the engine that is B in the first game")
    parser.add_argument("second")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1, help="of the first game, then counted up")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="for each game's SEED.blksgf")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games takes a number from 1 up")

    players = [Player(arguments.first), Player(arguments.second)]
    leads = []
    try:
        if arguments.save:
            arguments.save.mkdir(parents=True, exist_ok=True)
        for game in range(arguments.games):
            seed, swapped = arguments.seed + game, game % 2
            record = arguments.save / f"{seed}.blksgf" if arguments.save else None
            lead = play_game(players[swapped], players[1 - swapped], seed, record)
            leads.append(-lead if swapped else lead)
            print(f"seed {seed}: first engine as {'BW'[swapped]}: {leads[-1]:+}", file=sys.stderr)
    except (MatchError, OSError) as error:
        print(f"match.py: game {len(leads) + 1}: {error}", file=sys.stderr)
        return 1
    report(players, leads)
    return 0


if __name__ == "__main__":
    sys.exit(main())
