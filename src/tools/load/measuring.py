"""Runs the server on one core and its players on another, for the benchmarks beside this."""
import contextlib
import json
import os
import resource
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

BUILD = Path(sys.argv[1])
LOAD = BUILD / "tools/load/load"
SERVER_CORE, PLAYERS_CORE = sorted(os.sched_getaffinity(0))[:2]
Process = subprocess.Popen[str]


@contextlib.contextmanager
def running(core: int, *command: object) -> Iterator[Process]:
    with subprocess.Popen(["taskset", "-c", str(core), *map(str, command)], text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.kill()


def line_of(process: Process) -> str:
    assert process.stdout
    return process.stdout.readline().strip() or sys.exit(f"{process.args!r} has ended")


def cpu_seconds(process: Process) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_mb(process: Process) -> float:
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * resource.getpagesize() / 1e6


def measure(server: Process, *load: object) -> dict[str, float]:
    with running(PLAYERS_CORE, LOAD, *load) as players:
        line_of(players)
        before = cpu_seconds(server)
        figures: dict[str, float] = json.loads(line_of(players))
        figures.update(cpu_s=cpu_seconds(server) - before, memory_mb=resident_mb(server))
        players.communicate("\n")
    return figures


def wellfall_server(folder: str,
                    *options: str) -> contextlib.AbstractContextManager[Process]:
    return running(SERVER_CORE, BUILD / "wellfall-server", "--listen", "127.0.0.1:0", "--data",
                   folder, "--per-address", 100000, *options)


def allow_many_files() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 32768), most_files))
