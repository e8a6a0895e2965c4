"""What goes wrong in other online games, one test each, through a proxy that delays and cuts."""
import json
import os
import signal
import sqlite3
import subprocess
import time

from online.hosting import HostingTest, side_by_side
from online.wire import AWAY, DROP, LAGGING, LOBBY, VOID, WALKOVER, WON, entries, until, waits

load_tests = side_by_side

# Here bots clear layers, and bury each other, within seconds.
NARROW = "--well", "3x3x6", "--pieces", "basic", "--first-to", 1


class Faults(HostingTest):
    def ratings(self, server):
        until(lambda: server.metric("unstored") == 0, "the database")
        return dict(server.query("SELECT name, round(rating) FROM players"))

    def test_01_a_match_that_a_player_never_saw_begin_changes_no_rating(self):
        server = self.server()
        line = self.proxy(server)
        ann = self.player(line, "quick", name="Ann")
        ben = self.player(server, "quick", name="Ben")
        until(lambda: ben.round, "the pairing")
        line.stalled = True
        ben.await_end()
        self.assertEqual((ben.room["outcome"], ben.room["rated"], ben.me["champion"]), (VOID, 0, 0))
        self.assertEqual(self.ratings(server), {})
        self.assertIn("absent", [each.get("forfeit") for each in self.wells(server, ben)[1]])
        ann.close()

    def test_01_nor_is_a_hidden_page_paired(self):
        server = self.server()
        ann = self.player(self.proxy(server), "quick")
        until(lambda: ann.room, "the wait")
        ann.silent = True
        until(lambda: ann.me["presence"] == AWAY, "the absence")
        ben = self.player(server, "quick")
        time.sleep(3)
        self.assertEqual((ann.round, ben.round), (0, 0))
        ann.silent = False
        ben.await_play()

    def test_02_a_match_counts_once_and_one_way_though_both_claim_it_and_leave(self):
        server = self.server()
        ann, ben = self.rivals(self.proxy(server), self.proxy(server, 0.3))
        ann.overflow()
        ann.await_play(2)
        ann.overflow()
        ben.await_end()
        for each in ann, ben:
            each.await_end()
            each.send_stream(0)
        until(lambda: ann.me["rating_change"] and ben.me["rating_change"], "the new ratings")
        self.assertEqual([each.me["champion"] for each in (ann, ben)], [0, 1])
        self.assertEqual([each.me["rating_change"] for each in (ann, ben)], [-162, 162])
        for each in ben, ann:
            each.send("leave")
        until(lambda: server.metric("rooms") == 0, "the room to close")
        self.assertEqual(self.ratings(server), {"Ann": 1338, "Ben": 1662})
        self.assertEqual(server.query("SELECT count(*) FROM results"), [(1,)])

    def test_03_pulling_the_cable_loses(self):
        server = self.server("--allowance", 3)
        line = self.proxy(server)
        ann, ben = self.rivals(line, server)
        line.cut()
        time.sleep(1)
        ben.overflow()  # later than Ann's well had got
        ben.await_end()
        self.assertEqual((ben.room["outcome"], ben.me["champion"]), (WALKOVER, 1))
        self.assertEqual(self.ratings(server), {"Ann": 1338, "Ben": 1662})

    def test_03_so_does_hiding_the_page_for_too_long(self):
        server = self.server("--allowance", 3)
        hidden = self.bot(self.proxy(server), "new", "--first-to", 1, "--level", 0)
        ben = self.player(server, hidden.code)
        ben.await_play()
        until(lambda: any(kind == 0 for kind, _ in entries(ben.log)) and ben.ticks > 60, "play")
        hidden.process.send_signal(signal.SIGSTOP)
        ben.await_end()
        hidden.process.send_signal(signal.SIGCONT)
        self.assertEqual((hidden.result()["won"], ben.me["champion"]), (False, 1))
        self.assertEqual(self.wells(server, ben)[1][0]["forfeit"], "lag")

    def duel_under_lag(self, server, mishap):
        """Returns the wells, once both bots and the server are seen to have the same file."""
        lines = self.proxy(server, 0.25), self.proxy(server, 0.1)
        files = self.folder() / "first.wfr", self.folder() / "second.wfr"
        first = self.bot(lines[0], "new", *NARROW, "--skill", "medium", "--record", files[0])
        second = self.bot(lines[1], first.code, "--skill", "best", "--record", files[1])
        time.sleep(6)
        mishap(lines)
        results = first.result(), second.result()
        self.assertEqual(results[0]["replays"], results[1]["replays"])
        self.assertEqual(sum(each["won"] for each in results), 1)
        replay = server.replay(results[0]["replays"][0])
        self.assertEqual([file.read_bytes() for file in files], [replay, replay])
        wells = self.verify(replay)["wells"]
        self.assertEqual([each.get("forfeit") for each in wells], [None, None])
        return wells

    def test_04_attacks_arrive_under_lag(self):
        def stall(lines):
            lines[0].stalled = True
            time.sleep(2.5)
            lines[0].stalled = False
        loser, winner = sorted(self.duel_under_lag(self.server(), stall), key=lambda x: -x["place"])
        self.assertGreater(loser["rubble_received"], 0)
        self.assertLessEqual(loser["rubble_received"], winner["rubble"]["sent"])

    def test_04_and_a_client_that_takes_none_forfeits(self):
        server = self.server("--allowance", 2)
        bot = self.bot(server, "new", *NARROW, "--level", 0)
        deaf = self.player(self.proxy(server), bot.code)
        self.assertTrue(bot.result()["won"])
        own, wells = self.wells(server, deaf)
        self.assertEqual((own["forfeit"], own["rubble_received"]), ("lag", 0))
        self.assertGreater(wells[0]["rubble"]["sent"], 0)

    def test_05_a_well_that_is_out_plays_no_more(self):
        server = self.server("--allowance", 1)
        line = self.proxy(server)
        host = self.player(server)
        late, other = self.player(line, host.code), self.player(server, host.code)
        until(lambda: host.room["count"] == 3, "the guests")
        host.send("ready", value=1)
        until(lambda: late.ticks > 30, "play")
        line.stalled = True
        late.play(drops=3)
        well = late.header()["members"].index(late.welcome["member"])
        until(lambda: (well, bytes([80, 3])) in entries(host.log), "the forfeit")
        line.stalled = False
        time.sleep(1)
        other.overflow()
        host.await_end()
        own, _ = self.wells(server, late)
        self.assertEqual((own["forfeit"], own["pieces"]), ("lag", 0))
        self.assertEqual([x for kind, x in entries(host.log) if kind == well][-1], bytes([80, 3]))

    def test_06_steps_that_are_sent_again_are_played_once(self):
        server = self.server()
        ann, ben = self.pair(self.proxy(server), server)
        ann.play(drops=2)
        ann.send_stream(0)
        ann.connect(ann.code)
        ann.send_stream(0)
        ann.play(drops=1)
        time.sleep(1)
        ben.overflow()
        ann.await_end()
        own, _ = self.wells(server, ann)
        self.assertEqual((own["pieces"], own["place"], own.get("forfeit")), (3, 1, None))

    def test_07_while_the_database_is_down_nothing_hangs_and_a_kill_loses_nothing(self):
        server = self.server()
        lock = self.closing(sqlite3.connect(server.data / "wellfall.sqlite", 30,
                                            isolation_level=None))
        lock.execute("BEGIN EXCLUSIVE")
        ann, ben = self.rivals(self.proxy(server), server)
        ann.send("leave")
        ben.await_end()
        self.assertEqual((ben.me["champion"], server.get("/healthz").status), (1, 200))
        until(lambda: len(list(server.data.glob("spool/*.errand"))) == 2, "the spool")
        kept = {path: path.read_bytes() for path in server.data.glob("spool/*.errand")}
        server.process.kill()
        lock.execute("ROLLBACK")
        for _ in range(2):  # the second time is as if it had died before emptying the spool
            for path, content in kept.items():
                path.write_bytes(content)
            again = self.server(data=server.data)
            until(lambda: not list(server.data.glob("spool/*.errand")), "the database")
            self.assertEqual(self.ratings(again), {"Ann": 1338, "Ben": 1662})
            self.assertEqual(self.wells(again, ben)[0]["place"], 1)
            again.process.kill()
            again.process.wait()

    def test_08_switching_to_watch_at_the_last_moment_breaks_nothing(self):
        server = self.server()
        host = self.player(server, wins_needed=2)
        guest = self.player(server, host.code)
        fickle = self.player(self.proxy(server, 0.02), host.code)
        until(lambda: host.room["count"] == 3, "the guests")
        for turn in range(41):
            fickle.send("watch", value=turn % 2 == 0)
            if turn == 20:
                host.send("ready", value=1)
            time.sleep(0.02)
        guest.await_play()
        played = fickle.welcome["member"] in host.header()["members"]
        for each in [guest, fickle][:1 + played]:
            each.await_play()
            each.overflow()
        until(lambda: host.me["wins"] == 1, "the first round")
        self.assertEqual(len(self.wells(server, host)[1]), 2 + played)
        fickle.send("watch", value=0)
        until(lambda: not fickle.me["watching"], "the switch")  # or the host would be alone
        guest.send("watch", value=1)
        fickle.await_play(2)
        self.assertEqual(host.header(2)["members"], [host.me["id"], fickle.me["id"]])
        fickle.overflow()
        guest.await_end()
        self.assertEqual((host.room["outcome"], host.me["champion"]), (WON, 1))

    def test_09_a_client_of_another_version_is_told_so(self):
        server = self.server()
        host = self.player(server)
        for versions in (2, 1), (1, 2), (0, 1):
            other = self.player(self.proxy(server), host.code, versions=versions)
            self.assertEqual((other.await_refusal(), other.room), ("version", None))
        self.assertEqual(host.room["count"], 1)

    def test_10_a_slow_clock_drains_the_allowance(self):
        server = self.server("--allowance", 3)
        slow, honest = self.pair(self.proxy(server), self.proxy(server, 0.2))
        slow.speed = 0.6
        until(lambda: honest.rival["presence"] == LAGGING, "the lag")
        honest.await_end()
        self.assertEqual(self.wells(server, slow)[0]["forfeit"], "lag")
        self.assertEqual(honest.me["champion"], 1)

    def test_10_and_a_fast_one_or_a_piece_of_its_own_choosing_forfeits_at_once(self):
        server = self.server()
        cheats = [waits(600), DROP + bytes([78, 0]), DROP + DROP, bytes([0, 1]) * 2000,
                  bytes([76, 4, 1, 1, 0]), bytes([71]), bytes([66, 0, 0, 0]), bytes([80, 1])]
        hosts = [self.player(self.proxy(server)) for _ in cheats]
        guests = [self.player(server, host.code) for host in hosts]
        for host in hosts:
            host.send("ready", value=1)
        for host, cheat in zip(hosts, cheats):
            host.await_play()
            for start in range(0, len(cheat), 1000):
                host.play(cheat[start:start + 1000])
        for host, guest in zip(hosts, guests):
            guest.await_end()
            self.assertEqual(self.wells(server, host)[0]["forfeit"], "illegal_step")

    def test_11_a_change_of_network_and_a_cut_of_20_s_keep_the_round(self):
        server = self.server()
        line = self.proxy(server)
        bot = self.bot(line, "new", "--first-to", 1, "--level", 0, "--mode", "sprint", "--goal", 40,
                       "--skill", "medium")
        ben = self.player(server, bot.code)
        until(lambda: ben.ticks > 60, "play")
        line.stalled = True  # the old connection is never closed
        time.sleep(20)
        self.assertEqual(ben.rival["presence"], AWAY)
        line.cut()
        line.stalled = line.down = False
        until(lambda: ben.rival["presence"] == 0, "the return")
        ben.link = {"source": "127.0.0.2"}
        ben.connect(ben.code)
        with ben.lock:
            ben.send_stream(0)
        time.sleep(1)
        bot.process.terminate()
        until(lambda: not ben.rival, "the bot to leave")
        ben.overflow()
        ben.await_end()
        own, wells = self.wells(server, ben)
        self.assertEqual((own.get("forfeit"), wells[0]["forfeit"]), (None, "left"))
        self.assertGreater(wells[0]["pieces"], 10)  # it played on meanwhile

    def test_12_a_rematch_starts_when_taken_and_ends_with_its_sender(self):
        server = self.server()
        line = self.proxy(server)
        host, guest = self.pair(server, line)
        for matches in 1, 2:
            guest.overflow()
            guest.await_end(matches)
            guest.send("ready", value=1)
            until(lambda: host.room["matches"] == matches and host.rival["ready"], "the offer")
            if matches == 2:
                line.cut()
                until(lambda: host.rival["presence"] == AWAY, "the absence")
            host.send("ready", value=1)
            if matches == 1:
                guest.await_play(2)
        time.sleep(5)
        self.assertEqual((host.room["phase"], host.round, host.me["matches_won"]), (LOBBY, 2, 2))

    def test_13_the_replay_of_a_match_with_cuts_is_the_same_for_everyone(self):
        def cut(lines):
            for line in lines:
                line.cut()
                time.sleep(1.5)
                line.down = False
        self.duel_under_lag(self.server(), cut)

    def test_14_play_that_needs_no_server_never_asks_one(self):
        line = self.proxy(self.server())
        line.stalled = True
        result = subprocess.run(
            [os.environ["WELLFALL"], "bot", "--mode", "versus", "--skill", "random", "--json"],
            capture_output=True, timeout=60, check=True)
        self.assertEqual(len(json.loads(result.stdout)["winners"]), 1)
        self.assertEqual(line.sockets, [])
