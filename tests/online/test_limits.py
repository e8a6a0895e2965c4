"""The server trusts no client: each limit has its refusal, which disturbs nobody else."""
import os
import time

from online.hosting import HostingTest, side_by_side
from online.wire import AWAY, Socket, request, until

load_tests = side_by_side


class Limits(HostingTest):
    def assert_undisturbed(self, host):
        said = host.me["emotes"]
        host.send("emote", value=1)
        until(lambda: host.me["emotes"] > said, "the host's emote")
        self.assertIsNone(host.refusal)

    def test_a_bad_message_closes_only_its_own_connection(self):
        server = self.server()
        host = self.player(server)
        for refusal, message, frame in (
                ("malformed", b"", 0x82), ("malformed", b"\x63", 0x82), ("malformed", b"hi", 0x81),
                ("malformed", request("emote", value=6), 0x82),
                ("malformed", request("hello"), 0x82), ("malformed", b"\x02\x00\x01\xff", 0x82),
                ("too_large", bytes(2049), 0x82), ("too_large", bytes(1 << 20), 0x82)):
            guest = self.player(server, host.code)
            until(lambda: guest.room, "the room")
            guest.socket.send(message, frame)
            self.assertEqual(guest.await_refusal(), refusal, message[:8])
        self.assert_undisturbed(host)

    def test_a_message_in_fragments_counts_whole(self):
        host = self.player(self.server())
        until(lambda: host.room, "the room")
        host.silent = True
        time.sleep(0.3)
        emote = request("emote", value=2)
        host.socket.send(emote[:2], 0x02)
        host.socket.send(emote[2:], 0x80)
        until(lambda: host.me["emote"] == 2, "the emote")
        for first_byte in 0x02, 0x00, 0x00:
            host.socket.send(bytes(1000), first_byte)
        self.assertEqual(host.await_refusal(), "too_large")

    def test_a_flood_is_refused_and_emotes_are_thinned(self):
        server = self.server()
        host = self.player(server)
        guest = self.player(server, host.code)
        until(lambda: guest.room, "the room")
        for _ in range(2000):
            guest.send("emote", value=3)
        self.assertEqual(guest.await_refusal(), "too_fast")
        self.assert_undisturbed(host)
        self.assertIn(host.rival["emotes"], (3, 4))

    def test_names_are_text_and_nothing_invisible(self):
        server = self.server()
        for name in "a" * 17, "a\nb", "\x1b[2J", "\u202eAnn", " Ann", b"\xff\xfe", "<b>":
            self.assertEqual(self.player(server, name=name).await_refusal(), "bad_name", name)
        ann = self.player(server, "quick", name="'); DROP x;--")
        ben = self.player(server, "quick", name="%s%n $1 Žofia")
        for each in ann, ben:
            until(lambda: each.ticks > 30, "play")
        ann.send("leave")
        until(lambda: ben.me["rating_change"], "the rating")
        self.assertEqual(server.query("SELECT name FROM players ORDER BY rating"),
                         [("'); DROP x;--",), ("%s%n $1 Žofia",)])
        self.assertNotIn("Žofia", server.said())

    def test_a_token_is_given_once_and_is_stored_and_logged_nowhere(self):
        server = self.server()
        first = self.player(server, token=bytes(32))
        token = bytes(until(lambda: first.welcome, "a token")["token"]).ljust(32, b"\0")
        ann, ben = self.rivals(server, server, token=token)
        self.assertEqual((len(set(token)) > 8, ann.welcome["token"]), (True, []))
        ben.send("leave")
        until(lambda: ann.me["rating_change"], "the rating")
        again = self.player(server, "quick", token=token, visit=2)
        until(lambda: again.room and again.me["rating"] == 1662, "the same player")
        kept = b"".join(path.read_bytes()
                        for path in server.data.glob("*.*")) + server.said().encode()
        for form in token, token.hex().encode(), token.hex().upper().encode():
            self.assertNotIn(form, kept)

    def test_only_the_host_sets_the_rules_and_whoever_is_removed_stays_out(self):
        server = self.server()
        host = self.player(server)
        guest = self.player(server, host.code)
        until(lambda: guest.room, "the room")
        for kind in "options", "start", "add_bot", "remove", "handicap":
            guest.send(kind, value=2, member=1, step=1, wins_needed=3, well=[5, 12, 5])
        self.assert_undisturbed(guest)
        self.assertEqual([guest.room[name] for name in ("count", "round", "wins_needed")],
                         [2, 0, 1])
        host.send("remove", member=guest.me["id"])
        self.assertEqual(guest.await_refusal(), "removed")
        back = self.player(server, host.code, token=guest.token, visit=2)
        self.assertEqual(back.await_refusal(), "removed")
        self.assertEqual(self.player(server, well=[2, 2, 2]).await_refusal(), "bad_options")

    def test_a_room_seats_eight_and_holds_twenty_four(self):
        server = self.server()
        host = self.player(server)
        guests = [self.player(server, host.code) for _ in range(23)]
        until(lambda: host.room["count"] == 24, "a full room")
        self.assertEqual(sum(each["seated"] for each in host.room["members"]), 8)
        self.assertEqual(self.player(server, host.code).await_refusal(), "room_full")
        host.send("ready", value=1)
        until(lambda: all(each.header() for each in guests), "all to see the round")
        self.assertEqual(len(host.header()["members"]), 8)

    def test_codes_cannot_be_guessed_and_a_member_still_gets_back(self):
        server = self.server()
        host = self.player(server)
        code = host.code
        refusals = [self.player(server, "ZZZZZZ").await_refusal() for _ in range(40)]
        self.assertEqual(refusals[:20], ["no_room"] * 20)
        self.assertIn("guessing", refusals)
        host.connect(code)
        self.assert_undisturbed(host)
        self.assertEqual(self.player(server, code, link={"source": "127.0.0.2"}).code, code)

    def test_an_address_and_the_server_have_their_shares(self):
        server = self.server("--per-address", 2, "--most-players", 3)
        host = self.player(server)
        self.assertEqual(self.player(server, host.code).code, host.code)
        faked = {"headers": "X-Forwarded-For: 127.0.0.9\r\n"}
        self.assertEqual(self.player(server, link=faked).await_refusal(), "address_full")
        until(lambda: server.metric("players") == 2, "the refused one to go")
        self.assertTrue(self.player(server, link={"source": "127.0.0.2"}).code)
        self.assertEqual(self.player(server, link={"source": "127.0.0.3"}).await_refusal(),
                         "server_full")
        self.assert_undisturbed(host)

    def test_behind_a_proxy_only_its_own_word_names_the_address(self):
        server = self.server("--per-address", 1, "--behind-proxy")

        def player(hops):
            return self.player(server, link={"headers": f"X-Forwarded-For: {hops}\r\n"})
        self.assertTrue(player("127.0.0.5").code and player("127.0.0.5, 127.0.0.6").code)
        self.assertEqual(player("127.0.0.7, 127.0.0.5").await_refusal(), "address_full")

    def test_a_stranger_who_says_nothing_is_sent_away(self):
        stranger = self.closing(Socket(self.server().port))
        self.assertEqual(stranger.receive()[0], 0)
        self.assertIsNone(stranger.receive())

    def test_a_spectator_who_reads_nothing_holds_nobody_up(self):
        server = self.server()
        host, guest = self.pair(server, server)
        deaf = self.closing(Socket(server.port))
        deaf.send(request("hello", token=os.urandom(32), entry=1, code=host.code))
        until(lambda: host.room["members"][-1]["presence"] == AWAY, "the spectator to fall silent")
        guest.overflow()
        host.await_end()
        self.assertEqual(host.me["champion"], 1)
