"""Starts $WELLFALL_SERVER, bots and databases on loopback, for one test each."""
import concurrent.futures
import glob
import http.client
import json
import os
import pathlib
import shutil
import signal
import socket
import sqlite3
import subprocess
import tempfile
import unittest

from online.desk import Desk
from online.proxy import Proxy
from online.wire import Player, until


def side_by_side(loader, tests, pattern):
    """A module's `load_tests`. These tests mostly wait, so they all run at once."""
    class Suite(unittest.TestSuite):
        def run(self, result, debug=False):
            with concurrent.futures.ThreadPoolExecutor(len(self._tests)) as pool:
                list(pool.map(lambda test: test(result), self))
            return result
    return Suite(test for suite in tests for test in suite) if tests.countTestCases() else tests


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def end(process):
    process.kill()
    process.wait()
    for pipe in process.stdout, process.stderr:
        if pipe:
            pipe.close()


def certificate(folder, name):
    """Signed by itself. Its key is beside it, as key.pem."""
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                    "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "key.pem", "-out",
                    "certificate.pem", "-subj", f"/CN={name}", "-addext",
                    f"subjectAltName=DNS:{name}"],
                   cwd=folder, check=True, capture_output=True)
    return folder / "certificate.pem"


class Server:
    def __init__(self, data, *options, port=0, **environment):
        self.data = pathlib.Path(data)
        self.log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            [os.environ["WELLFALL_SERVER"], "--listen", f"127.0.0.1:{port}", "--data", data,
             *map(str, options)], stdout=subprocess.PIPE, stderr=self.log, text=True,
            env={**os.environ, **environment})
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.said()
        self.port = int(self.url.rstrip("/").rsplit(":", 1)[1])

    def said(self):
        return os.pread(self.log.fileno(), 1 << 20, 0).decode()

    def get(self, path, method="GET", body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        connection.request(method, path, body,
                           headers={k.replace("_", "-"): v for k, v in headers.items()})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def json(self, path):
        response = self.get(path)
        assert response.status == 200, (response.status, response.body)
        return json.loads(response.body)

    def command(self, *options):
        """One of the host's, on this server's database."""
        return subprocess.run([*self.process.args, *map(str, options)], capture_output=True,
                              text=True)

    def metric(self, name):
        lines = self.get("/metrics").body.decode().splitlines()
        return next(float(line.split()[1]) for line in lines
                    if line.startswith(f"wellfall_{name} "))

    def replay(self, name):
        return until(lambda: (got := self.get(f"/api/replays/{name}")).status == 200 and got.body,
                     "the replay")

    def query(self, text):
        database = sqlite3.connect(self.data / "wellfall.sqlite", 30, isolation_level=None)
        try:
            return database.execute(text).fetchall()
        finally:
            database.close()

    def stop(self):
        """At once. A sanitizer's finding, or a round that does not play back, fails the test."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM)
            self.process.send_signal(signal.SIGINT)
        try:
            status, said = self.process.wait(60), self.said()
        finally:
            end(self.process)
            self.log.close()
        assert status in (0, -signal.SIGKILL) and "does not play back" not in said, (status, said)


class Bot:
    def __init__(self, url, room, *options, **environment):
        self.process = subprocess.Popen(
            [os.environ["WELLFALL"], "bot", "--server", url, "--room", room, "--json",
             *map(str, options)], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
            env={**os.environ, **environment})
        line = self.process.stdout.readline()
        self.code = json.loads(line)["room"] if line else None

    def result(self):
        out, err = self.process.communicate(timeout=200)
        assert (self.process.returncode, err) == (0, ""), (self.process.returncode, err)
        return json.loads(out)

    def failure(self):
        _, err = self.process.communicate(timeout=200)
        assert self.process.returncode == 1, (self.process.returncode, err)
        return err


class Postgres:
    """PostgreSQL will not run as root, so there it runs as its own user."""
    options = "-F"

    def __init__(self):
        found = shutil.which("pg_ctl") or sorted(glob.glob("/usr/lib/postgresql/*/bin/pg_ctl"))[-1]
        self.programs = pathlib.Path(found).resolve().parent
        self.user = "postgres" if os.geteuid() == 0 else None
        self.folder = tempfile.mkdtemp(prefix="wellfall-pg-", dir="/tmp")
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self.url = f"postgresql://host@127.0.0.1:{self.port}/postgres"
        self.run("initdb", "-D", "data", "-U", "host", "-A", "trust", "-E", "UTF8", "--locale=C",
                 "-N")
        self.start()

    def run(self, program, *arguments, check=True):
        return subprocess.run([self.programs / program, *arguments], cwd=self.folder,
                              user=self.user,
                              check=check, capture_output=True, text=True).stdout

    def start(self):
        self.run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o",
                 f"-p {self.port} -h 127.0.0.1 -k '' {self.options}")

    def query(self, text):
        return self.run("psql", self.url, "-XAtc", text).splitlines()

    def close(self):
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate", check=False)
        shutil.rmtree(self.folder)


class HostingTest(unittest.TestCase):
    def folder(self):
        return pathlib.Path(self.enterContext(tempfile.TemporaryDirectory(prefix="wellfall-")))

    def server(self, *options, data=None, port=0):
        server = Server(data or self.folder(), *options, port=port)
        self.addCleanup(server.stop)
        return server

    def closing(self, thing):
        self.addCleanup(thing.close)
        return thing

    def proxy(self, server, delay=0.05):
        return self.closing(Proxy(server.port, delay))

    def player(self, where, *arguments, **more):
        return self.closing(Player(where.port, *arguments, **more))

    def desk(self, where, *arguments, **more):
        return self.closing(Desk(where.port, *arguments, **more))

    def bot(self, where, room, *options, **environment):
        bot = Bot(getattr(where, "url", where), room, *options, **environment)
        self.addCleanup(end, bot.process)
        return bot

    def pair(self, first, second, **options):
        """Two players in a round of their own room."""
        host = self.player(first, **options)
        guest = self.player(second, host.code)
        until(lambda: host.rival, "the guest")
        host.send("ready", value=1)
        for each in host, guest:
            each.await_play()
        return host, guest

    def rivals(self, first, second, **more):
        """Two people in the first round of a quick match, which both have seen begin."""
        players = [self.player(first, "quick", name="Ann", **more),
                   self.player(second, "quick", name="Ben")]
        for each in players:
            each.await_play()
        for each in players:
            until(lambda: each.ticks > 30, "the first ticks")
        return players

    def verify(self, replay):
        path = self.folder() / "round.wfr"
        path.write_bytes(replay)
        result = subprocess.run([os.environ["WELLFALL"], "verify", path], capture_output=True)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return json.loads(result.stdout)

    def wells(self, server, player, number=1):
        """The player's own well in the server's replay of that round, and all of them."""
        header = player.header(number)
        wells = self.verify(server.replay(header["id"]))["wells"]
        return wells[header["members"].index(player.welcome["member"])], wells
