"""Joins, leaves and bad messages for one server, for a long time. scripts/soak runs it.

It fails if the server dies or reports anything, if a round does not play back, or if its heap or
its open files are larger in the last quarter than in the second."""
import collections
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from online.desk import ASKS, BOARDS, SCOPES, Desk
from online.hosting import Server
from online.wire import OPTIONS, REQUEST_FIELDS, REQUESTS, Player, Socket, request, until

VISITORS = 24
GROWTH_ALLOWED = 1.05
REPLAY = (Path(__file__).parents[1] / "golden/standard.wfr").read_bytes()


class Visitor:
    def __init__(self, server, seed, codes, counts):
        self.server, self.codes, self.counts = server, codes, counts
        self.random = random.Random(seed)
        self.token = os.urandom(32)

    def garble(self, data):
        data = bytearray(data)
        for _ in range(self.random.randrange(1, 4)):
            data[self.random.randrange(len(data))] = self.random.randrange(256)
        return bytes(data[:self.random.randrange(1, 2 * len(data))])

    def any_request(self):
        names = self.random.sample(REQUEST_FIELDS[:3] * 4 + OPTIONS, 3)
        return request(self.random.choice(REQUESTS[2:]),
                       **{name: self.random.choice((0, 1, 1, 2, 3, 5)) for name in names})

    def act(self, player):
        dice = self.random.random()
        if dice < 0.3:
            player.send("ready", value=1)
        elif dice < 0.5 and player.is_playing():
            player.play(drops=self.random.choice((1, 1, 2, 20)))
        elif dice < 0.55:
            player.send("add_bot", value=self.random.choice((1, 2, 3)))
        elif dice < 0.6 and player.room:
            player.connect(player.code)
        elif dice < 0.62 and player.is_playing():
            player.play(self.random.randbytes(8))
        elif dice < 0.64:
            player.socket.send(self.garble(self.any_request()))
        elif dice < 0.9:
            player.socket.send(self.any_request())

    def visit(self):
        room = self.random.choice(["new", "quick", *self.random.sample(self.codes, 3)])
        token = self.token if self.random.random() < 0.7 else None
        player = Player(self.server.port, room, token,
                        name=self.random.choice(("", "Ann", "Žofia")))
        try:
            for _ in range(self.random.randrange(80)):
                time.sleep(0.3)
                if player.refusal:
                    break
                if room == "new" and player.room and player.code not in self.codes:
                    self.codes[self.random.randrange(len(self.codes))] = player.code
                self.act(player)
            if self.random.random() < 0.6:
                player.send("leave")
            if player.header():
                self.server.get(f"/api/replays/{player.header()['id']}")
        finally:
            player.close()

    def sit_at_desk(self):
        choose = self.random.choice
        desk = Desk(self.server.port, self.token)
        try:
            for _ in range(self.random.randrange(20)):
                time.sleep(0.3)
                if desk.refusal:
                    break
                if self.random.random() < 0.5:
                    kind = choose(ASKS + ["join"])
                    desk.ask(kind, choose(BOARDS), choose(SCOPES), "abcdefghijkmnpqr",
                             choose((REPLAY, self.garble(REPLAY))) if kind == "share" else b"")
                elif desk.deal(choose(("marathon", "marathon", *BOARDS))) == "playing":
                    desk.drop(self.random.randrange(9))
                    desk.play(choose((b"", b"", self.random.randbytes(8))))
                    desk.send("finish", value=desk.state["game"])
            if self.random.random() < 0.6:
                desk.send("leave")
        finally:
            desk.close()

    def bad_frames(self):
        stranger = Socket(self.server.port)
        hello = request("hello", token=self.token, visit=1, name="Eve", wins_needed=1)
        for _ in range(self.random.choice((1, 3, 600))):
            stranger.send(self.random.choice((self.garble(hello), self.random.randbytes(3000),
                                              b"")),
                          self.random.choice((0x82, 0x82, 0x02, 0x80, 0x81, 0x89, 0xF2)))
        time.sleep(0.2)
        stranger.close()

    def bad_http(self):
        path = self.random.choice(("/", "/metrics", "/api/replays/abcdefghijkmnpqr", "/" +
                                   "a" * 9000))
        path = self.random.choice((path, "/api/rankings/marathon", "/r/abcdefghijkmnpqr"))
        text = f"GET {path} HTTP/1.1\r\nHost: x\r\nUpgrade: h2c\r\n\r\n".encode()
        if self.random.random() < 0.3:
            size = self.random.choice((len(REPLAY), len(REPLAY), 9, 99999, 1 << 30))
            text = f"POST /api/replays HTTP/1.1\r\nContent-Length: {size}\r\n\r\n".encode() + REPLAY
        text = text if self.random.random() < 0.3 else text.replace(b"Upgrade: h2c\r\n", b"")
        with socket.create_connection(("127.0.0.1", self.server.port), 30) as line:
            line.sendall(self.random.choice((text, text * 3, self.garble(text))))
            time.sleep(self.random.choice((0, 0.2)))

    def run(self, end):
        while time.monotonic() < end and self.server.process.poll() is None:
            action = self.random.choice((self.visit, self.visit, self.sit_at_desk, self.bad_frames,
                                         self.bad_http))
            self.counts[action.__name__] += 1
            try:
                action()
            except OSError:
                self.counts["cut short"] += 1


def soak(folder, seconds, seed):
    meter, heap = folder / "heap_meter.so", folder / "heap"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", meter,
                    Path(__file__).parents[1] / "soak/heap_meter.c", "-ldl"], check=True)
    (folder / "site").mkdir()
    (folder / "site/index.html").write_text("Wellfall " * 20000)
    server = Server(folder / "data", "--site", folder / "site", "--allowance", 5, "--per-address",
                    5000, LD_PRELOAD=str(meter), HEAP_METER=str(heap),
                    ASAN_OPTIONS="verify_asan_link_order=0")
    codes, counts, end = ["BBBBBB"] * 8, collections.Counter(), time.monotonic() + seconds
    threads = [threading.Thread(target=Visitor(server, seed + i, codes, counts).run, args=(end,))
               for i in range(VISITORS)]
    sizes, files = [], []
    try:
        until(heap.exists, "the loop")
        for thread in threads:
            thread.start()
        while time.monotonic() < end and server.process.poll() is None:
            sizes.append(int.from_bytes(heap.read_bytes(), sys.byteorder))
            files.append(len(os.listdir(f"/proc/{server.process.pid}/fd")))
            time.sleep(1)
        for thread in threads:
            thread.join()
        for name in "messages_received", "rounds", "matches", "ranked_games":
            counts[name] = int(server.metric(f"{name}_total"))
    finally:
        server.stop()
    print(dict(counts))
    for name, samples in ("heap bytes", sizes), ("open files", files):
        step = len(samples) // 4
        quarters = [statistics.median(samples[i * step:(i + 1) * step]) for i in range(4)]
        print(f"median {name}, by quarters:", *map(round, quarters))
        assert quarters[3] <= GROWTH_ALLOWED * quarters[1] + VISITORS, f"{name} have grown"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="wellfall-") as scratch:
        soak(Path(scratch), int(sys.argv[1]), int(sys.argv[2]))
