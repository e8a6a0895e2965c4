"""The rankings of a real server, on SQLite and on PostgreSQL."""
import signal
import sqlite3
import time
from pathlib import Path

from online.hosting import HostingTest, Postgres, side_by_side
from online.wire import DEAL, DROP, until, waits

load_tests = side_by_side

FIRST_SCHEMA = Path(__file__).with_name("schema_1.sql").read_text()


class Rankings(HostingTest):
    def names(self, server, board="marathon"):
        return [row["name"] for row in server.json(f"/api/rankings/{board}")]

    def check_a_whole_life(self, server):
        ann, ben = self.desk(server).join("Ann"), self.desk(server).join("'Ben")
        self.assertEqual((ann.marathon(1), ben.marathon(3)), ("ranked", "ranked"))
        self.assertEqual((ann.marathon(4), ann.state["is_best"]), ("ranked", 1))
        self.assertEqual((ben.marathon(1), ben.state["is_best"]), ("ranked", 0))
        rows = server.json("/api/rankings/marathon")
        self.assertEqual(rows, sorted(rows, key=lambda row: -row["score"]))
        self.assertEqual(server.json("/api/rankings/marathon-week"), rows)
        own = next(row for row in rows if row["name"] == "Ann")
        self.assertEqual(self.verify(server.replay(own["replay"]))["score"], own["score"])
        page = ann.page("marathon")
        self.assertEqual((page["players"], page["name"]), (2, "Ann"))
        self.assertEqual([row["name"] for row in page["rows"] if row["own"]], ["Ann"])

        self.assertEqual([row["name"] for row in ann.page("marathon", "met")["rows"]], ["Ann"])
        first, second = (self.player(server, "quick", each.token) for each in (ann, ben))
        until(lambda: first.ticks > 30 and second.ticks > 30, "play")
        second.send("leave")
        until(lambda: first.me["rating_change"], "the rating")
        self.assertEqual(len(ann.page("marathon", "met")["rows"]), 2)
        self.assertEqual([(row["name"], row["rating"])
                          for row in server.json("/api/rankings/rating")],
                         [("Ann", 1662), ("'Ben", 1338)])

        code = ann.ask("offer")[1].decode()
        phone = self.desk(server)
        self.assertEqual(ben.ask("sign_in", text=code)[0], "has_player")
        self.assertEqual([phone.ask("sign_in", text=code)[0] for _ in range(2)], ["ok", "ok"])
        self.assertEqual(self.desk(server).ask("sign_in", text=code)[0], "wrong_code")
        phone.join("Anna")
        self.assertIn("Anna", self.names(server))

        self.assertEqual((ann.deal("daily"), ann.state["practice"]), ("playing", 0))
        self.assertEqual((phone.deal("daily"), phone.state["practice"]), ("playing", 1))
        self.assertEqual((ben.deal("daily"), ben.state["practice"]), ("playing", 0))
        self.assertEqual((ann.state["seed"], ann.pieces), (ben.state["seed"], ben.pieces))

        self.assertEqual(phone.ask("delete")[0], "ok")
        self.assertEqual((self.names(server), self.names(server, "rating")), (["'Ben"], ["'Ben"]))
        for gone in own["replay"], first.header()["id"]:
            self.assertEqual(server.get(f"/api/replays/{gone}").status, 404)
        self.assertEqual(ann.marathon(2), "not_joined")
        self.assertEqual((ann.join("Ann").deal("daily"), ann.state["practice"]), ("playing", 1))
        self.assertEqual(ann.ask("delete")[0], "ok")

        row, = server.json("/api/rankings/marathon")
        self.assertEqual(server.command("--remove-game", row["replay"]).returncode, 0)
        self.assertEqual((self.names(server), ben.page("marathon")["players"]), ([], 0))
        again = server.command("--remove-game", row["replay"])
        self.assertEqual((again.returncode, "there is no game" in again.stderr), (1, True))
        self.assertEqual(server.command("--remove-player", row["player"]).returncode, 0)
        self.assertEqual((self.names(server, "rating"), ben.page("rating")["name"]), ([], ""))

    def test_on_sqlite(self):
        server = self.server()
        self.check_a_whole_life(server)
        tables = "members devices offers players results entries met owners replays"
        for table in tables.split():
            self.assertEqual(server.query(f"SELECT COUNT(*) FROM {table}"), [(0,)], table)
        self.assertEqual(server.query("SELECT DISTINCT closed_by FROM tries"), [("deleted",)])

    def test_a_try_of_another_day_costs_none_today(self):
        server = self.server()
        today = self.desk(server).join("Ann")
        today.deal("daily")
        for days_ago, practice in (1, 0), (0, 1):
            desk = self.desk(server).join("Ben")
            desk.deal("daily", today.state["day"] - days_ago)
            self.assertEqual(desk.state["practice"], practice)

    def test_a_reloaded_tab_finds_its_desk_by_another_tabs_code(self):
        server = self.server()
        first = self.desk(server).join("Ann")
        first.deal()
        second = self.desk(server, first.token, first.code, visit=2)
        self.assertNotEqual(second.code, first.code)
        first.close()
        again = self.desk(server, first.token, second.code)
        self.assertEqual((again.code, again.status), (first.code, "playing"))

    def test_on_postgres_upgraded_from_the_first_schema(self):
        database = self.closing(Postgres())
        database.query(FIRST_SCHEMA.replace("X'0102'", "'\\x0102'"))
        server = self.server("--database", database.url)
        self.assertEqual(server.replay("abcdefghijkmnpqr"), b"\1\2")
        self.check_a_whole_life(server)
        self.desk(server).join("Cat").marathon(2)
        copy = self.folder() / "copy.dump"
        self.assertEqual(server.command("--backup", copy).returncode, 0)
        self.assertEqual(copy.stat().st_mode & 0o077, 0)
        copy.chmod(0o644)
        copy.parent.chmod(0o755)
        database.query("CREATE DATABASE restored")
        restored = database.url[:-len("postgres")] + "restored"
        database.run("pg_restore", "--dbname", restored, copy)
        self.assertEqual(self.names(self.server("--database", restored)), ["Cat"])

    def test_the_first_schema_keeps_its_ratings_and_replays(self):
        data = self.folder()
        database = sqlite3.connect(data / "wellfall.sqlite")
        database.executescript(FIRST_SCHEMA)
        database.close()
        server = self.server(data=data)
        self.assertEqual(server.replay("abcdefghijkmnpqr"), b"\1\2")
        self.assertEqual(self.names(server, "rating"), [])
        self.desk(server, bytes(31) + b"\1").join("Old hand")
        row, = server.json("/api/rankings/rating")
        self.assertEqual((row["rating"], row["replay"]), (1777, None))

    def test_a_backup_of_a_running_server_starts_another(self):
        server, data = self.server(), self.folder()
        self.desk(server).join("Ann").marathon(2)
        self.assertEqual(server.command("--backup", data / "wellfall.sqlite").returncode, 0)
        self.assertIn("there already", server.command("--backup", data / "wellfall.sqlite").stderr)
        self.assertEqual(self.names(self.server(data=data)), ["Ann"])

    def test_a_confirmed_result_survives_a_kill_and_counts_once(self):
        server = self.server()
        ann = self.desk(server).join("Ann")
        self.assertEqual(ann.marathon(3), "ranked")
        for _ in range(2):
            ann.connect()
            ann.send("deal", value=1, board=4)
            ann.socket.send(bytes([1, 1, 0]) + ann.stream)
            self.assertEqual(ann.finish(), "ranked")
        self.assertEqual((ann.page("marathon")["players"], server.metric("ranked_games_total")),
                         (1, 1))
        server.process.send_signal(signal.SIGKILL)
        self.assertEqual(self.names(self.server(data=server.data)), ["Ann"])

    def test_while_the_database_is_down_nothing_hangs_and_nothing_is_confirmed(self):
        database = self.closing(Postgres())
        server = self.server("--database", database.url)
        ann, ben = self.desk(server).join("Ann"), self.desk(server).join("Ben")
        database.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")
        self.assertEqual((ben.deal("daily"), ben.ask("board")[0]), ("no_database", "no_database"))
        self.assertEqual(server.get("/api/rankings/sprint").status, 503)
        self.assertEqual(ann.deal(), "playing")
        ann.drop(2)
        ann.finish("playing")
        until(lambda: list(server.data.glob("spool/*.errand")), "the spool")
        self.assertEqual(ann.status, "judging")
        server.process.send_signal(signal.SIGKILL)
        database.start()
        server = self.server("--database", database.url, data=server.data)
        until(lambda: self.names(server) == ["Ann"], "the result")
        ben = self.desk(server, ben.token)
        self.assertEqual((ben.deal("daily"), ben.state["practice"]), ("playing", 0))

    def test_a_round_that_waits_for_the_database_is_deleted_with_its_player(self):
        database = self.closing(Postgres())
        server = self.server("--database", database.url)
        ann = self.desk(server).join("Ann")
        host = self.player(server, "new", ann.token, wins_needed=1)
        guest = self.player(server, host.code)
        until(lambda: host.room["count"] == 2, "the guest")
        host.send("ready", value=1)
        guest.await_play()
        database.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")
        guest.overflow()
        until(lambda: list(server.data.glob("spool/*.errand")), "the spool")
        database.start()
        until(lambda: ann.ask("delete")[0] == "ok", "the deletion")
        until(lambda: not list(server.data.glob("spool/*.errand")), "the spool to empty")
        self.assertEqual(database.query("SELECT COUNT(*) FROM replays"), ["0"])

    def test_only_a_game_as_it_was_dealt_and_timed_ranks(self):
        server = self.server()
        ann = self.desk(server).join("Ann")

        def first():
            return DEAL + bytes(ann.pieces[:1])
        for steps, status in (
                (lambda: DEAL + bytes([ann.pieces[0] ^ 1]), "illegal"),  # another piece
                (lambda: first() + (waits(3) + DROP) * 5, "illegal"),  # the seed's own pieces
                (lambda: first() + bytes([66, 0, 0, 0]), "illegal"),  # a cube out of nowhere
                (lambda: first() + bytes([64, 1]) + waits(3) + DROP, "illegal"),  # a wrong state
                (lambda: first() + DROP, "illegal"),  # no time at all
                (lambda: first() + waits(600) + DROP, "mistimed"),
                (lambda: first() + bytes([65, 1]) + waits(3) + DROP, "practice"),  # with help
                (lambda: first() + waits(3), "goal_missed")):
            ann.deal()
            ann.play(steps())
            self.assertEqual(ann.finish(), status, ann.stream)
        ann.deal("ultra")
        ann.drop(2)
        self.assertEqual(ann.finish(), "goal_missed")
        ann.deal()
        time.sleep(2.5)
        ann.drop(2)
        self.assertEqual((ann.finish(), self.names(server)), ("mistimed", []))
        self.assertIn("too_many", [ann.deal() for _ in range(200) if ann.status != "too_many"])

    def test_a_desk_is_its_players_alone_and_codes_cannot_be_guessed(self):
        server = self.server()
        ann = self.desk(server)
        self.assertNotEqual(self.desk(server, code=ann.code).code, ann.code)
        self.assertEqual(self.player(server, ann.code, ann.token).await_refusal(), "no_room")
        self.assertEqual(self.desk(server).ask("join", text="a\u202eb")[0], "bad_name")
        self.assertIn("busy", [ann.ask("sign_in", text="BBBBBBBB")[0] for _ in range(25)])

    def test_the_boards_are_listed(self):
        server = self.server()
        boards = [each["id"] for each in server.json("/api/rankings")]
        self.assertLessEqual({"daily", "sprint", "dig", "ultra", "marathon", "master", "rating"},
                             set(boards))
        self.assertEqual([self.names(server, each) for each in boards], [[]] * 15)
        self.assertEqual(server.get("/api/rankings/classic").status, 404)
