"""Short links: uploads, their limits, and the page that chat programs read."""
import html
import io
import json
import os
import re
import socket
import subprocess
from pathlib import Path

from online.hosting import HostingTest, side_by_side
from online.wire import read_fields
from PIL import Image

load_tests = side_by_side

GOLDEN = Path(__file__).parents[1] / "golden"
STANDARD = (GOLDEN / "standard.wfr").read_bytes()


class Links(HostingTest):
    def upload(self, server, file):
        response = server.get("/api/replays", "POST", file)
        return response.status, json.loads(response.body)

    def test_every_kind_of_game_is_stored_once_with_a_title_and_a_picture(self):
        server = self.server("--link", "https://wellfall.example")
        for path in sorted(GOLDEN.glob("*.wfr")):
            status, answer = self.upload(server, path.read_bytes())
            self.assertEqual((status, answer), self.upload(server, path.read_bytes()))
            self.assertEqual(server.replay(answer["id"]), path.read_bytes())
            page = server.get(f"/r/{answer['id']}).").body.decode()
            tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))
            self.assertTrue(html.unescape(tags["title"]).strip(), path.name)
            self.assertEqual(tags["image"], f"https://wellfall.example/r/{answer['id']}.png")
            picture = Image.open(io.BytesIO(server.get(f"/r/{answer['id']}.png").body))
            self.assertGreater(len(picture.getcolors()), 5)
        self.assertEqual(server.query("SELECT COUNT(*) FROM uploads"),
                         [(len(list(GOLDEN.glob("*.wfr"))),)])
        self.assertEqual(server.json("/api/rankings/marathon"), [])
        self.assertEqual(server.get("/r/abcdefghijkmnpqr").status, 404)

    def test_a_desk_gets_the_same_link_with_its_code_and_deletes_only_its_own(self):
        server = self.server()
        ann, ben = self.desk(server), self.desk(server)
        links = [read_fields(each.ask("share", upload=STANDARD)[1], ["link", "side", "qr"])
                 for each in (ann, ben)]
        name = self.upload(server, STANDARD)[1]["id"]
        self.assertEqual({(each["link"], each["side"]) for each in links},
                         {(f"{server.url}r/{name}", 29)})
        self.assertEqual(ben.ask("replay", text=name), ("ok", STANDARD))
        self.assertEqual(ben.ask("share", upload=STANDARD[:-1])[0], "bad_replay")
        for each, status in (ben, 200), (ann, 404):
            each.ask("delete")
            self.assertEqual(server.get(f"/r/{name}").status, status)
        self.assertEqual(server.query("SELECT size FROM upload_total"), [(0,)])

    def test_a_bad_upload_is_refused_with_its_cause(self):
        server = self.server()
        for file, status, cause in ((b"", 400, "empty"),
                                    (b"PK\3\4 not a replay", 400, "not a Wellfall replay"),
                                    (STANDARD[:-9], 400, "cut short"),
                                    (STANDARD + b"x", 400, "altered"),
                                    (STANDARD[:99] + b"\xfe" + STANDARD[100:], 400, "altered"),
                                    (bytes(3 << 20), 413, "512 KiB")):
            got, answer = self.upload(server, file)
            self.assertEqual((got, cause in answer["error"]), (status, True), answer)
        self.assertEqual(server.get("/api/replays", "POST", iter([STANDARD])).status, 411)
        self.assertEqual(self.desk(server).ask("share", upload=bytes(513 << 10))[0], "too_large")

    def test_bytes_after_a_body_hold_nobody_up(self):
        server = self.server()
        for start in "POST /api/replays", "GET /api/rankings/sprint", "GET /healthz", "HEAD /":
            for size in 0, 9:
                with socket.create_connection(("127.0.0.1", server.port)) as line:
                    line.sendall(f"{start} HTTP/1.1\r\nContent-Length: {size}\r\n\r\n".encode() * 3)
                    self.assertEqual(self.upload(server, STANDARD[:20])[0], 400)

    def record(self, seed):
        path = self.folder() / "game.wfr"
        subprocess.run([os.environ["WELLFALL"], "sim", "--seed", str(seed), "--record", path],
                       input=b"drop\n" * 4, check=True, capture_output=True)
        return path.read_bytes()

    def test_the_rate_and_the_disk_are_limited(self):
        server = self.server("--per-address", 20)
        self.assertEqual([self.upload(server, STANDARD)[0] for _ in range(7)], [200] * 5 +
                         [429] * 2)
        server = self.server("--upload-mb", 1)
        kept = self.upload(server, STANDARD)
        server.query("UPDATE upload_total SET size = 1048000")
        self.assertEqual(self.upload(server, self.record(1))[0], 413)
        self.assertEqual(self.upload(server, STANDARD), kept)

    def test_nothing_from_a_request_becomes_markup(self):
        server = self.server()
        name = self.upload(server, STANDARD)[1]["id"]
        self.assertIn(f"{server.url}r/{name}.png".encode(), server.get(f"/r/{name}").body)
        for path, host in (f"/r/{name}", 'x"><script>'), ("/r/%22%3E%3Cscript%3E", "x"):
            self.assertNotIn(b"<script>", server.get(path, Host=host).body)
