"""Measures the rankings with a long board, on SQLite and on PostgreSQL. It plays through the tests'
scripted desks, so its times are those that a client sees."""
import contextlib
import hashlib
import json
import os
import random
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

from measuring import (LOAD, PLAYERS_CORE, SERVER_CORE, allow_many_files, cpu_seconds, line_of,
                       running, wellfall_server)
from online.desk import Desk  # type: ignore[import]
from online.hosting import Postgres  # type: ignore[import]

ASKERS, RESULTS_A_SECOND, SECONDS = 300, 100, 30
GAMES_EACH = 3  # each better than the last, so that each is stored
WORST_KEY = (1 << 32) - 1


class SyncingPostgres(Postgres):  # type: ignore[misc]
    options = ""  # the tests' one does not wait for the disk

    def start(self) -> None:
        """On the server's core, so that it does not hold up the players who time the delay."""
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {SERVER_CORE})
        super().start()
        os.sched_setaffinity(0, cores)


def fill(run: Callable[[str], object], rows: int) -> None:
    """Marathon scores of up to a million, many of them equal."""
    run("WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n"
        f" WHERE i < {rows}) INSERT INTO members SELECT i, 'p' || i, 'Player ' || i FROM n")
    run(f"INSERT INTO entries SELECT 'marathon', id, {WORST_KEY} - id * id % 1000003, id,"
        " 'r' || id FROM members")
    for dropped in range(4):
        run(f"INSERT INTO counts SELECT board, {dropped << 32} + (sort_key >> {8 * dropped}),"
            " count(*) FROM entries GROUP BY 1, 2")
    run(f"INSERT INTO boards VALUES ('marathon', {rows}, {1 << 60})")


class Stamped(dict[int, bytes]):
    """A desk's answers, with when the last part came."""
    at = 0.0

    def __setitem__(self, number: int, answer: bytes) -> None:
        self.at = time.perf_counter()
        super().__setitem__(number, answer)


def time_questions(port: int, tokens: list[bytes], rows: int) -> None:
    times: dict[str, list[float]] = {"place": [], "board": []}
    for number, token in enumerate(tokens):
        with contextlib.closing(Desk(port, token)) as desk:
            desk.answers = Stamped()
            for kind in sorted(times, reverse=number % 2 == 0):
                start = time.perf_counter()
                assert desk.ask(kind, "marathon")[0] == "ok"
                times[kind].append(1000 * (desk.answers.at - start))
            page = desk.page("marathon")
            assert page["players"] == rows and any(row["own"] for row in page["rows"])
    for kind, label in (("place", "rank and neighbours"), ("board", "those and the top 100")):
        taken = sorted(times[kind])
        print(f"  {label}: median {taken[len(taken) // 2]:.2f} ms,",
              f"99th percentile {taken[len(taken) * 99 // 100]:.2f} ms")


def hand_in_results(desks: list[Any]) -> int:
    """Each game is dealt a quarter of a second before it ends. Returns how many were stored."""
    start, lead, stored = time.monotonic(), RESULTS_A_SECOND // 4, 0
    for turn in range(len(desks) * GAMES_EACH + lead):
        time.sleep(max(0, start + turn / RESULTS_A_SECOND - time.monotonic()))
        if turn < len(desks) * GAMES_EACH:
            desk = desks[turn % len(desks)]
            stored += desk.status == "ranked" and desk.state["is_best"]
            desk.send("deal", value=desk.state["next_game"], board=4)
        if turn >= lead:
            desk = desks[(turn - lead) % len(desks)]
            desk.await_status("none", "ranked")
            desk.stream, desk.pieces = b"", (desk.state["pieces"] + [0] * 48)[:48]
            desk.drop(2 + (turn - lead) // len(desks))
            desk.send("finish", value=desk.state["game"])
    time.sleep(1)
    return stored + len([x for x in desks if x.status == "ranked" and x.state["is_best"]])


def measure(folder: str, run: Callable[[str], object], options: list[str], rows: int = 1000000,
            matches: int = 1000) -> None:
    with wellfall_server(folder, *options) as server:
        Desk(int(line_of(server).rstrip("/").rpartition(":")[2])).page("marathon")
    fill(run, rows)
    tokens = [os.urandom(32) for _ in range(ASKERS)]
    for token, member in zip(tokens, random.sample(range(1, rows + 1), ASKERS)):
        player = hashlib.blake2b(token, digest_size=32).hexdigest()
        run(f"UPDATE members SET player = '{player}' WHERE id = {member}")
    with wellfall_server(folder, *options) as server:
        url = line_of(server)
        port = int(url.rstrip("/").rpartition(":")[2])
        time_questions(port, tokens, rows)
        desks = [Desk(port).join("Ann") for _ in range(RESULTS_A_SECOND * SECONDS // GAMES_EACH)]
        with running(PLAYERS_CORE, LOAD, "matches", url, matches, SECONDS,
                     f"{folder}/m") as players:
            line_of(players)
            before = cpu_seconds(server)
            stored = hand_in_results(desks)
            print(f"  {matches} matches, with {stored} results stored in {SECONDS} s:",
                  json.loads(line_of(players)), f"CPU {cpu_seconds(server) - before:.1f} s")


if __name__ == "__main__":
    allow_many_files()
    sizes = list(map(int, sys.argv[3:]))
    with tempfile.TemporaryDirectory() as scratch:
        print("SQLite")
        with contextlib.closing(sqlite3.connect(f"{scratch}/wellfall.sqlite", 30,
                                                isolation_level=None)) as sqlite:
            measure(scratch, sqlite.execute, [], *sizes)
    with tempfile.TemporaryDirectory() as scratch:
        print("PostgreSQL")
        with contextlib.closing(SyncingPostgres()) as postgres:
            measure(scratch, postgres.query, ["--database", postgres.url], *sizes)
