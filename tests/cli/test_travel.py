"""`wellfall export` and `wellfall import`, between folders that stand for devices."""
import json
import random
import shutil
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

from program import BINARY, ENVIRONMENT

RELEASED = Path(__file__).parent.parent / "released/2.0.0"
TOKEN = "5ec2e700" * 8
ACCOUNT = f"http://localhost {TOKEN} - 0 on - Ben\n"


class Device:
    def __init__(self, folder, released=False):
        self.folder = folder
        self.config, self.data = folder / "config/wellfall", folder / "data/wellfall"
        for part in ("config", "data") if released else ():
            shutil.copytree(RELEASED / part, folder / part)

    def run(self, *arguments):
        homes = {f"XDG_{part.upper()}_HOME": str(self.folder / part)
                 for part in ("config", "data", "cache")}
        return subprocess.run([BINARY, *arguments], env=ENVIRONMENT | homes, capture_output=True,
                              text=True, timeout=60)

    def do(self, *arguments):
        result = self.run(*arguments)
        assert (result.returncode, result.stderr) == (0, ""), result
        return result.stdout

    def files(self, *parts):
        return {str(path.relative_to(self.folder)): path.read_bytes()
                for part in parts or ("config", "data")
                for path in (self.folder / part).rglob("*") if path.is_file()}

    def scores(self):
        rows = json.loads(self.do("scores", "--json"))
        return [row | {"replay": Path(row["replay"]).name} for row in rows]


class Travel(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="wellfall-")))
        self.old = Device(self.folder / "old", released=True)
        self.new = Device(self.folder / "new")
        self.zip = self.export(self.old)

    def export(self, device):
        path = self.folder / f"{len(list(self.folder.glob('*.zip')))}.zip"
        device.do("export", path)
        return path

    def entries(self, path=None):
        with zipfile.ZipFile(path or self.zip) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def zip_of(self, entries):
        path = self.folder / "changed.zip"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in entries.items():
                archive.writestr(name, content)
        return path

    def assert_arrived(self):
        self.assertEqual(self.new.scores(), self.old.scores())
        notes = [sorted(self.entries(self.export(device))["progress.txt"].splitlines())
                 for device in (self.old, self.new)]
        self.assertEqual(notes[1], notes[0])
        self.assertIn(b"Ben/stage-7.gold", notes[1])
        for part in ("puzzles", "corners"):
            self.assertEqual(self.new.files(f"data/wellfall/{part}"),
                             self.old.files(f"data/wellfall/{part}"))
        self.assertEqual(self.new.files("config/wellfall/players").keys(),
                         self.old.files("config/wellfall/players").keys())

    def assert_refused(self, path, cause):
        result = self.new.run("import", path)
        self.assertEqual(result.returncode, 1)
        self.assertIn(cause, result.stderr)
        self.assertEqual(self.new.files("data"), {})

    def test_all_arrives_and_neither_a_second_time_nor_the_way_back_changes_anything(self):
        self.new.do("import", self.zip)
        self.assert_arrived()
        arrived, before = self.new.files(), self.old.files()
        self.assertIn("nothing that is not here", self.new.do("import", self.zip))
        self.assertEqual(self.new.files(), arrived)
        self.old.do("import", self.export(self.new))
        self.assertEqual(self.old.files(), before)

    def test_different_files_of_one_name_are_both_kept_on_both_sides(self):
        one, other = sorted(self.old.data.glob("replays/*_sprint.wfr"))[:2]
        shutil.copytree(self.old.data / "puzzles", self.new.data / "puzzles")
        with (self.new.data / "puzzles/mine.txt").open("a") as puzzle:
            puzzle.write("\n# changed here\n")
        (self.new.data / "replays").mkdir()
        other.rename(self.new.data / "replays" / one.name)
        both = {*self.old.files("data/wellfall/replays", "data/wellfall/puzzles").values(),
                *self.new.files("data").values()}
        for _ in range(2):
            self.new.do("import", self.export(self.old))
            self.old.do("import", self.export(self.new))
        for device in (self.old, self.new):
            self.assertCountEqual(
                device.files("data/wellfall/replays", "data/wellfall/puzzles").values(), both)

    def test_a_setting_changed_on_both_sides_stays_and_the_other_is_kept_aside(self):
        self.new.config.mkdir(parents=True)
        (self.new.config / "settings.ini").write_text("[camera]\nspeed = 120\n")
        changed = self.entries() | {"settings.ini": "[camera]\nspeed = 140\ncoast = off\n"}
        self.assertIn("stay as they are here: 1", self.new.do("import", self.zip_of(changed)))
        self.assertRegex((self.new.config / "settings.ini").read_text(),
                         r"(?s)speed = 120\n.*coast = off\n")
        self.assertIn("speed = 140", (self.new.config / "imported/settings.ini").read_text())

    def test_a_later_rename_or_take_over_splits_no_player_in_two(self):
        self.new.do("import", self.zip)
        (self.old.config / "players/Ben.ini").rename(self.old.config / "players/Benny.ini")
        (self.old.config / "players/Ann.ini").touch()
        now = int(time.time() * 1000)
        with (self.old.data / "renames.txt").open("a") as renames:
            renames.write(f"{now}/Ben/Benny\n{now}/*/Ann\n{now}//Ann\n")
        players = [row["player"] for row in self.old.scores()]
        self.assertLessEqual({"Ann", "Benny"}, {*players})

        self.new.do("import", self.export(self.old))
        self.assertEqual([row["player"] for row in self.new.scores()],
                         ["Ben" if name == "Benny" else name for name in players])
        self.assertFalse((self.new.config / "players/Benny.ini").exists())
        for here, there in (self.new, self.old), (self.old, self.new):
            before = here.files()
            here.do("import", self.export(there))
            self.assertEqual(here.files(), before)

    def test_who_took_over_the_guest_here_gets_the_other_guests_medals_with_their_games(self):
        (self.new.config / "players").mkdir(parents=True)
        (self.new.config / "players/Ann.ini").touch()
        self.new.data.mkdir(parents=True)
        now = int(time.time() * 1000)
        (self.new.data / "renames.txt").write_text(f"{now}/*/Ann\n{now}//Ann\n")
        self.new.do("import", self.zip)
        notes = self.entries(self.export(self.new))["progress.txt"].splitlines()
        self.assertEqual((b"Ann/stage-7.gold" in notes, b"/stage-7.gold" in notes), (True, False))

    def test_an_import_that_was_cut_short_is_completed_by_the_next(self):
        self.zip = self.zip_of(self.entries() | {"raced/0.wfr": "a rival"})
        self.new.do("import", self.zip)
        self.assertTrue((self.new.data / "raced/0.wfr").exists())
        whole = self.new.files("data")
        for path in (*self.new.data.glob("raced/*"), *self.new.data.glob("puzzles/*")):
            path.unlink()
        self.new.do("import", self.zip)
        self.assertEqual(self.new.files("data"), whole)

    def test_a_new_profile_has_no_token_and_is_offered_the_rankings(self):
        accounts = self.new.config / "online/accounts.txt"
        accounts.parent.mkdir(parents=True)
        accounts.write_text(ACCOUNT)
        self.new.do("import", self.zip_of(
            self.entries() | {"settings.ini": "[progress]\nrankings_offered = on\n"}))
        self.assertNotIn(TOKEN, accounts.read_text())
        self.assertNotIn(b"rankings_offered = on", b"".join(self.new.files("config").values()))

    def test_an_export_holds_no_token(self):
        (self.old.config / "online").mkdir()
        (self.old.config / "online/accounts.txt").write_text(ACCOUNT)
        self.zip = self.export(self.old)
        self.assertFalse([name for name, content in self.entries().items()
                          if TOKEN.encode() in content])

    def test_it_may_have_been_unpacked_and_zipped_again(self):
        self.new.do("import", self.zip_of(
            {"my games/": "", "__MACOSX/my games/._settings.ini": b"\0\5",
             "my games/replays/.DS_Store": b"\0"}
            | {f"my games/{name}": content for name, content in self.entries().items()}))
        self.assert_arrived()

    def test_no_name_leads_out_of_the_games_folders(self):
        entries = self.entries()
        replay = next(content for name, content in entries.items() if name.startswith("replays/"))
        for name in ("../out", "replays/../../../out", f"{self.folder}/out", "puzzles/..\\..\\out",
                     "players/../../out.ini", "C:/out", "online"):
            with self.subTest(name):
                self.new.run("import", self.zip_of(entries | {name: replay}))
        self.new.run("import",
                     self.zip_of(entries | {"progress.txt": "../../out\n../out\n/../out\n"}))
        self.assertEqual([path for path in self.folder.rglob("*")
                          if path.stem in ("out", "online")], [])

    def test_a_foreign_newer_or_oversized_archive_is_refused_with_its_cause(self):
        entries = self.entries()
        self.assert_refused(RELEASED / "scores.json", "not a zip file")
        self.assert_refused(self.zip_of({"holiday.jpg": "sun"}), "not an export")
        self.assert_refused(self.zip_of(entries | {"wellfall-export.txt": "Wellfall export 2\n"}),
                            "newer")
        self.assert_refused(self.zip_of(entries | {"replays/huge.wfr": bytes(70 << 20)}), "large")
        with self.zip.open("ab") as file:
            file.truncate(257 << 20)
        self.assert_refused(self.zip, "limit of 256 MiB")

    def test_a_damaged_archive_is_refused_before_anything_is_written(self):
        whole = self.zip.read_bytes()
        with zipfile.ZipFile(self.zip) as archive:
            places = [info.header_offset + 30 + len(info.filename.encode()) +
                      info.compress_size // 2
                      for info in archive.infolist() if info.compress_size > 50]
        for place in random.Random(1).sample(places, 8):
            self.zip.write_bytes(whole[:place] + bytes([whole[place] ^ 16]) + whole[place + 1:])
            self.assert_refused(self.zip, "damaged")
            self.zip.write_bytes(whole[:place])
            self.assert_refused(self.zip, "cut short")

    def test_an_export_replaces_no_file(self):
        before = self.zip.read_bytes()
        self.assertIn("there already", self.new.run("export", self.zip).stderr)
        self.assertEqual(self.zip.read_bytes(), before)


if __name__ == "__main__":
    unittest.main()
