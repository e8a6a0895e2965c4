"""Builds parts of the game as on a system that has stb as headers only, and Inter as Inter.ttc."""
import io
import os
import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import ImageFont

SOURCE = Path(__file__).resolve().parents[2]


def output(*command, **options):
    return subprocess.run([*map(str, command)], text=True, stdout=subprocess.PIPE, check=True,
                          **options).stdout


def tables(font):
    """Each table's tag and checksum, and its bytes."""
    count, = struct.unpack_from(">H", font, 4)
    return {key: font[at:at + length] for key, at, length
            in struct.iter_unpack(">8sII", font[12:12 + 16 * count])}


def renamed(font, name):
    """The tables of a font that has that PostScript name, and no other name."""
    text = name.encode("utf-16-be")
    names = struct.pack(">9H", 0, 1, 18, 3, 1, 0x409, 6, len(text), 0) + text
    return {key: names if key.startswith(b"name") else table for key, table in tables(font).items()}


def collection(faces):
    """As in Inter.ttc, faces share the tables that are the same."""
    start = 12 + sum(4 + 12 + 16 * len(face) for face in faces)
    header, directories, contents, places = b"ttcf\0\1\0\0" + len(faces).to_bytes(4), b"", b"", {}
    for face in faces:
        header += (12 + 4 * len(faces) + len(directories)).to_bytes(4)
        directories += struct.pack(">IH6x", 0x10000, len(face))
        for key, table in face.items():
            if table not in places:
                places[table] = start + len(contents)
                contents += table + bytes(-len(table) % 4)
            directories += struct.pack(">8sII", key, places[table], len(table))
    return header + directories + contents


class OtherDistribution(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.build = self.root / "build"
        for folder in ("usr/include", "usr/share/fonts/inter", "pkgconfig"):
            (self.root / folder).mkdir(parents=True)
        stb = output("bash", "-c", 'source "$0" && stb_folder', SOURCE / "scripts/common.sh")
        (self.root / "usr/include/stb").symlink_to(stb.strip())
        for folder in output("pkg-config", "--variable=pc_path", "pkg-config").strip().split(":"):
            for file in Path(folder).glob("*.pc"):
                if file.stem != "stb" and not (self.root / "pkgconfig" / file.name).exists():
                    (self.root / "pkgconfig" / file.name).symlink_to(file)

    def install_font(self, *names):
        font = Path(ImageFont.truetype("DejaVuSans.ttf").path).read_bytes()
        faces = {name: renamed(font, name) for name in names}
        (self.root / "usr/share/fonts/inter/Inter.ttc").write_bytes(collection(faces.values()))
        return faces

    def make(self, *targets):
        output("cmake", "-GNinja", "-S", SOURCE, "-B", self.build, "-DCMAKE_BUILD_TYPE=Debug",
               f"-DCMAKE_FIND_ROOT_PATH={self.root}", "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY",
               env=dict(os.environ, PKG_CONFIG_LIBDIR=str(self.root / "pkgconfig")))
        output("ninja", "-C", self.build, *targets)

    def test_stb_is_compiled_and_each_weight_is_taken_from_the_collection(self):
        faces = self.install_font("Inter-BoldItalic", "Inter-Bold", "Inter-Regular", "Inter-Medium")
        files = {name: f"src/embedded/FONT_{name.upper()}_FILE.c" for name in ("Medium", "Bold")}
        self.make("stb", *files.values())
        self.assertNotIn("-lstb", (self.build / "build.ninja").read_text())
        for weight, file in files.items():
            font = bytes.fromhex("".join(re.findall("0x(..),", (self.build / file).read_text())))
            kept = {key: table for key, table in faces[f"Inter-{weight}"].items()
                    if not key.startswith(b"GSUB")}
            self.assertTrue(tables(font) == {**kept, b"GSUB" + bytes(4): b""}, weight)
            self.assertTrue(ImageFont.truetype(io.BytesIO(font)).getmask("Wellfall").getbbox())

    def test_a_collection_that_lacks_a_weight_is_named(self):
        self.install_font("Inter-BoldItalic", "Inter-Medium")
        with self.assertRaises(subprocess.CalledProcessError) as failure:
            self.make("src/embedded/FONT_BOLD_FILE.c")
        self.assertIn("Inter.ttc has no face called Inter-Bold",
                      " ".join(failure.exception.stdout.split()))
