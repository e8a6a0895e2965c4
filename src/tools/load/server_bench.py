"""Measures wellfall-server. scripts/bench-server builds all that this needs, and runs it."""
import json
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import Any

from measuring import (BUILD, LOAD, PLAYERS_CORE, SERVER_CORE, allow_many_files, line_of, measure,
                       running, wellfall_server)


def compare(folder: str, matches: int = 1000, seconds: int = 90) -> None:
    messages, seats = Path(folder, "messages"), Path(folder, "seats")
    with wellfall_server(folder) as server:
        ours = measure(server, "matches", line_of(server), matches, seconds, messages)
    with running(SERVER_CORE, "node", BUILD / "colyseus/colyseus_relay.mjs", 2 * matches) as peer:
        url = f"http://127.0.0.1:{line_of(peer)}"
        seats.write_text("".join(f"{line_of(peer)}\n" for _ in range(2 * matches)))
        theirs = measure(peer, "relay", url, seats, messages)
    print(f"{matches} matches for {seconds} s{'Wellfall':>14}{'Colyseus':>12}{'ratio':>8}")
    for name, own in ours.items():
        ratio = f"{own / theirs[name]:8.2f}" if theirs[name] else ""
        print(f"{name:24}{own:12.1f}{theirs[name]:12.1f}{ratio}")


def checksum(data: bytes) -> int:
    total = 0
    for byte in data:
        total = (total ^ byte) * 16777619 & 0xFFFFFFFF
    return total


def judge(url: str, match: dict[str, Any], file: Path) -> list[Any]:
    """The wells of the server's replay. It notes a problem if that is not the players' file."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    file.write_bytes(direct.open(f"{url}api/replays/{match['id']}").read())
    if checksum(file.read_bytes()) != match["checksum"]:
        match["problem"] = "the server kept another replay"
    state = subprocess.run([BUILD / "wellfall", "verify", file], check=True, capture_output=True)
    return list(json.loads(state.stdout)["wells"])


def agree(folder: str, matches: int = 1000, at_once: int = 500) -> None:
    with wellfall_server(folder) as server:
        url = line_of(server)
        with running(PLAYERS_CORE, LOAD, "bad-lines", url, matches, at_once) as players:
            played = [json.loads(line_of(players)) for _ in range(matches)]
        wells = [well for match in played if not match["problem"]
                 for well in judge(url, match, Path(folder, "round.wfr"))]
    problems = [match for match in played if match["problem"]]
    print(f"{matches} matches, {sum(match['cuts'] for match in played)} cuts,",
          f"{sum(well['pieces'] for well in wells)} pieces,",
          f"{sum(well['rubble_received'] for well in wells)} layers of rubble,",
          f"{sum('forfeit' in well for well in wells)} forfeits, {len(problems)} disagreements")
    if problems:
        sys.exit("\n".join(map(str, problems)))


if __name__ == "__main__":
    allow_many_files()
    with tempfile.TemporaryDirectory() as scratch:
        (compare if sys.argv[2] == "relay" else agree)(scratch, *map(int, sys.argv[3:]))
