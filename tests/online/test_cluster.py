"""Two servers that share PostgreSQL, behind HAProxy with the packaged configuration."""
import os
import shutil
import socket
import subprocess
import types
from pathlib import Path

from online.hosting import HostingTest, Postgres, end, free_port, side_by_side
from online.wire import until

load_tests = side_by_side

CONFIGURATION = Path(__file__).parents[2] / "packaging/server/haproxy.cfg"
QUICK = "--well", "3x3x5", "--pieces", "basic", "--first-to", 1, "--skill", "random"


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Cluster(HostingTest):
    def setUp(self):
        self.database = self.closing(Postgres())
        self.servers = {prefix: self.server("--database", self.database.url, "--prefix", prefix,
                                            "--behind-proxy") for prefix in "BC"}
        port = free_port()
        places = {f"WELLFALL_{name}": f"127.0.0.1:{each.port}" for name,
                  each in self.servers.items()}
        self.addCleanup(end, subprocess.Popen(
            [shutil.which("haproxy") or "/usr/sbin/haproxy", "-q", "-n", "200", "-f",
             CONFIGURATION],
            env={**os.environ, **places, "WELLFALL_BIND": f"127.0.0.1:{port}"}))
        until(lambda: answers(port), "HAProxy")
        self.front = types.SimpleNamespace(port=port, url=f"http://127.0.0.1:{port}")

    def ratings(self):
        return self.database.query("SELECT name, round(rating) FROM players ORDER BY name")

    def test_players_on_different_servers_meet_and_are_rated_once(self):
        ann = self.player(self.front, "quick", name="Ann")
        first = ann.code
        ben = self.player(self.servers["C" if first[0] == "B" else "B"], "quick", name="Ben")
        ben.port = self.front.port
        for each in ann, ben:
            until(lambda: each.ticks > 30, "play")
        self.assertEqual((ann.code, ben.code), (first, first))
        ben.send("leave")
        until(lambda: ann.me["rating_change"], "the rating")
        self.assertEqual(self.ratings(), ["Ann|1662", "Ben|1338"])
        replays = {each.replay(ann.header()["id"]) for each in self.servers.values()}
        self.assertEqual(len(self.verify(replays.pop())["wells"]), 2)
        self.assertEqual(replays, set())

    def test_one_server_is_killed_and_the_other_goes_on(self):
        doomed = self.bot(self.front, "new", "--level", 0)
        victim = self.servers[doomed.code[0]]
        survivor = next(each for each in self.servers.values() if each is not victim)
        self.player(self.front, doomed.code).await_play()
        self.rivals(victim, victim)
        host, guest = self.pair(survivor, self.front)
        victim.process.kill()
        self.assertIn("The room is gone", doomed.failure())
        guest.overflow()
        host.await_end()
        first = self.bot(self.front, "new", *QUICK)
        second = self.bot(self.front, first.code, "--skill", "random")
        self.assertNotEqual(first.result()["won"], second.result()["won"])
        self.assertEqual((host.me["champion"], self.ratings()), (1, []))

    def test_a_result_waits_while_the_database_is_down(self):
        server = self.servers["B"]
        self.database.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")
        until(lambda: server.metric("database_up") == 0, "the outage")
        ann, ben = self.rivals(server, server)
        ben.send("leave")
        ann.await_end()
        self.assertEqual((ann.me["champion"], ann.me["rating_change"]), (1, 0))
        self.assertEqual(server.get("/api/replays/abcdefghijkmnpqr").status, 503)
        self.database.start()
        until(lambda: ann.me["rating_change"] == 162, "the rating")
        self.assertEqual(self.ratings(), ["Ann|1662", "Ben|1338"])
