"""Online play in the real window, with a real server."""
import time

from harness import WindowTest, wait_until
from online.hosting import HostingTest
from online.wire import until
from players import Gamepad, Keyboard


class Online(WindowTest, HostingTest):
    def test_a_room_is_made_by_pad_and_a_killed_game_comes_back_to_its_round(self):
        server = self.server()
        game = self.start("--server", server.url)
        pad = Gamepad(game)
        pad.choose("play-online", "play-a-friend")
        code = pad.on("lobby")["room"]
        friend = self.player(server, code, name="Ann")
        game.until(lambda line: line["members"] == 2, "the friend")
        pad.choose("start")
        pad.on("game")
        stack = pad.drop()["stack"]
        time.sleep(0.5)
        game.process.kill()
        game.process.wait()

        keys = Keyboard(self.start("--room", code))
        self.assertEqual(keys.on("game")["stack"], stack)
        until(lambda: friend.rival["presence"] == 0, "the return")
        friend.overflow()
        keys.on("over")
        kept, = wait_until(lambda: list(self.data.glob("replays/*.wfr")), "the replay")
        self.assertEqual(kept.read_bytes(), server.replay(friend.header(1)["id"]))
        self.assertEqual(self.verify(kept.read_bytes())["winner"], 1)

    def test_a_copied_link_is_pasted_into_a_game_that_knows_no_server(self):
        server = self.server()
        host = Keyboard(self.start("--server", server.url, "--room", "new"))
        code = host.on("lobby")["room"]
        host.choose("copy-the-link")
        guest = Keyboard(self.start(env={"XDG_CONFIG_HOME": str(self.folder())}))
        guest.press("leave")
        guest.choose("play-online", "join-a-room")
        guest.press("ctrl+v", "accept")
        self.assertEqual(guest.on("lobby")["room"], code)

    def test_a_server_that_is_named_is_not_asked_until_the_player_goes_online(self):
        line = self.proxy(self.server())
        line.stalled = True
        keys = Keyboard(self.start("--server", line.url))
        keys.choose("play")
        keys.on("game")
        keys.press("move -x")
        self.assertEqual(line.sockets, [])
