"""The server as its host meets it: options, the site, TLS, stopping, and the bot as a player."""
import gzip
import os
import signal
import socket
import subprocess

from online.hosting import HostingTest, certificate, side_by_side
from online.wire import LOBBY, WON, until

load_tests = side_by_side

PAGE = '<meta name="wellfall-server" content="none">' + "Wellfall " * 9000
QUICK = "--well", "3x3x5", "--pieces", "basic", "--first-to", 1, "--skill", "random"


def run(program, *arguments):
    return subprocess.run([os.environ[program], *map(str, arguments)], capture_output=True,
                          text=True, timeout=60)


class Hosting(HostingTest):
    def site(self):
        site = self.folder() / "site"
        site.mkdir()
        (site / "index.html").write_text(PAGE)
        for name in "game.wasm", ".hidden", "../secret":
            (site / name).write_text("secret" if "." in name[:1] else "code")
        (site / "link").symlink_to("../secret")
        return site

    def test_the_site_is_served_and_says_that_it_has_a_server(self):
        server = self.server("--site", self.site())
        page = server.get("/?room=BCDFGH", accept_encoding="gzip")
        self.assertEqual(gzip.decompress(page.body).decode(), PAGE.replace("none", "here"))
        self.assertEqual(server.get("/", if_none_match=page.getheader("etag")).status, 304)
        self.assertEqual(server.get("/game.wasm").getheader("content-type"), "application/wasm")
        self.assertEqual((server.get("/", "HEAD").body, server.get("/healthz").status), (b"", 200))
        self.assertEqual(server.get("/", "DELETE").status, 405)

    def test_nothing_outside_the_site_can_be_fetched(self):
        site = self.site()
        server = self.server("--site", site, data=site.parent)
        for path in ("/../secret", "/%2e%2e/secret", "/..%2fsecret", "/..\\secret", "/link",
                     "/.hidden", f"/{site.parent}/secret", "/../wellfall.sqlite",
                     "/api/replays/../../secret", "/api/replays/abcdefghijkmnpqr"):
            with socket.create_connection(("127.0.0.1", server.port), 30) as line:
                line.sendall(f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
                self.assertRegex(line.recv(4096), rb"^HTTP/1.[01] 40[34]", path)

    def test_wrong_calls_name_their_cause(self):
        data, taken = self.folder(), self.server()
        for status, cause, arguments in (
                (2, "--data", ()), (2, "--prefix", ("--data", data, "--prefix", "abc")),
                (2, "go together", ("--data", data, "--key", "k")),
                (2, "postgresql://", ("--data", data, "--database", "mysql://x")),
                (1, "HOST:PORT", ("--data", data, "--listen", "8000")),
                (1, "in use", ("--data", data, "--listen", f"127.0.0.1:{taken.port}")),
                (1, "index.html", ("--data", data, "--site", self.folder())),
                (1, "cannot use", ("--data", "/dev/null/x", "--listen", "127.0.0.1:0"))):
            result = run("WELLFALL_SERVER", *arguments)
            self.assertEqual((result.returncode, result.stdout), (status, ""), arguments)
            self.assertIn(cause, result.stderr)

    def test_a_database_of_a_later_version_is_left_alone(self):
        server = self.server()
        server.query("UPDATE schema_version SET version = 99")
        result = run("WELLFALL_SERVER", "--data", server.data, "--listen", "127.0.0.1:0")
        self.assertEqual(result.returncode, 1)
        self.assertIn("version 99", result.stderr)

    def test_an_invitation_has_the_address_that_the_player_or_the_host_gave(self):
        for options, start in ((), "http://home:81"), (("--link", "a.example/w/"),
                                                       "https://a.example/w"):
            host = self.player(self.server(*options), origin="http://home:81")
            self.assertEqual(f"{start}/?room={host.code}", host.welcome["link"])
            self.assertIn(host.welcome["qr_side"], (25, 29))

    def test_sigterm_lets_a_match_end_and_starts_no_other(self):
        server = self.server()
        idle = self.player(server)
        host, guest = self.pair(server, server, wins_needed=2)
        server.process.send_signal(signal.SIGTERM)
        self.assertEqual((idle.await_refusal(), server.get("/healthz").status), ("closing", 503))
        self.assertEqual(self.player(server).await_refusal(), "closing")
        for number in 1, 2:
            guest.await_play(number)
            guest.overflow()
        host.await_end()
        self.assertEqual((host.room["phase"], host.room["outcome"]), (LOBBY, WON))
        self.assertEqual(server.process.wait(60), 0)
        self.assertEqual(server.query("SELECT count(*) FROM replays"), [(2,)])

    def test_a_restart_voids_a_match_and_the_players_are_told(self):
        server = self.server()
        bot = self.bot(server, "new", "--level", 0)
        ann, _ = self.rivals(server, server)
        self.player(server, bot.code).await_play()
        server.process.kill()
        server.process.wait()
        again = self.server(data=server.data, port=server.port)
        self.assertIn("changes no rating", bot.failure())
        self.assertEqual(again.query("SELECT * FROM players"), [])

    def test_bots_fill_a_room_and_print_the_result(self):
        server = self.server()
        first = self.bot(server, "new", "--players", 3, *QUICK)
        link = f"{server.url}?room={first.code.lower()}"
        bots = [first] + [self.bot(server, room, "--skill", "random")
                          for room in (first.code, link)]
        results = [bot.result() for bot in bots]
        self.assertEqual(sum(each["won"] for each in results), 1)
        state = self.verify(server.replay(results[0]["replays"][-1]))
        self.assertEqual(len(state["wells"]), 3)
        self.assertEqual(server.metric("matches_total"), 1)

    def test_a_bot_in_a_quick_match_says_so_and_changes_no_rating(self):
        server = self.server()
        ann = self.player(server, "quick", name="Ann")
        bot = self.bot(server, "quick")
        until(lambda: ann.ticks > 30, "play")
        self.assertEqual((bool(ann.rival["controller"]), ann.room["rated"]), (True, 0))
        ann.send("leave")
        self.assertTrue(bot.result()["won"])
        self.assertEqual(server.query("SELECT * FROM players"), [])

    def test_the_game_checks_certificates(self):
        right, wrong = certificate(self.folder(), "localhost"), certificate(self.folder(), "other")
        urls = [self.server("--certificate", each, "--key", each.with_name("key.pem")).url
                .replace("127.0.0.1", "localhost") for each in (right, wrong)]
        self.assertRegex(urls[0], "^https://")
        self.assertIn("not trusted", self.bot(urls[0], "new").failure())
        self.assertIn("not trusted", self.bot(urls[1], "new", SSL_CERT_FILE=str(wrong)).failure())
        trusting = {"SSL_CERT_FILE": str(right)}
        first = self.bot(urls[0], "new", *QUICK, **trusting)
        second = self.bot(urls[0], first.code, "--skill", "random", **trusting)
        self.assertNotEqual(first.result()["won"], second.result()["won"])

    def test_the_bot_says_why_it_cannot_play(self):
        server = self.server()
        self.assertIn("no room with that code", self.bot(server, "ZZZZZZ").failure())
        line = self.proxy(server)
        line.cut()
        self.assertIn("No Wellfall server answers", self.bot(line, "new").failure())
        for cause, arguments in (("needs --server", ("--room", "new")),
                                 ("--room takes", ("--server", server.url, "--room", "12")),
                                 ("neither http", ("--server", "ftp://x", "--room", "new")),
                                 ("--seed",
                                  ("--server", server.url, "--room", "new", "--seed", 1))):
            result = run("WELLFALL", "bot", *arguments)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
