"""A scripted player who speaks the protocol by hand, written from docs/contributing/protocol.md.

It plays no game: it can let time pass, and drop pieces until its well overflows."""
import base64
import os
import socket
import struct
import threading
import time

REQUESTS = """hello steps ping ready watch appearance emote leave options start add_bot set_bot
    handicap team remove deal finish upload ask""".split()
OPTIONS = """race_layers wins_needed balances teams well set level preview hold randomizer
    least_players""".split()
REQUEST_FIELDS = """value member step token visit entry code origin name colour mascot controller
    log_round log_offset""".split() + OPTIONS + "ask board scope text tried_day".split()
BRIEF = "value round clock_ms code".split()
WELCOME = "token member code link qr_side qr".split()
ROOM = """code quick phase host round log_size clock_ms matches outcome rated unstored bots_spent
    closing count""".split() + OPTIONS
MEMBER = """id name controller house colour mascot seated watching ready presence team handicap tide
    wins matches_won champion allowance_ms rating rating_change emote emotes""".split()
REFUSALS = """none version malformed too_large too_fast bad_name bad_options no_room guessing
    room_full server_full address_full removed taken_over closing idle""".split()
TEXTS = {"code", "link", "name", "id"}
LOBBY, ROUND, BREAK = range(3)
WON, WALKOVER, VOID = 1, 2, 3
HERE, LAGGING, AWAY = range(3)
HEADER, PIECES, GAPS, END = range(8, 12)
DROP, DEAL = bytes([11]), bytes([78])
NO_GRAVITY = {"wins_needed": 1, "well": [5, 12, 5], "preview": 3, "hold": 1}


def varint(number):
    data = bytearray()
    while number >= 128:
        data.append(number & 127 | 128)
        number >>= 7
    return bytes(data + bytes([number]))


def read_varint(data, at):
    number = shift = 0
    while data[at] >= 128:
        number |= (data[at] & 127) << shift
        at, shift = at + 1, shift + 7
    return number | data[at] << shift, at + 1


def request(kind, versions=(1, 1), **fields):
    data = bytes([REQUESTS.index(kind), *(versions if kind == "hello" else ())])
    for name, value in fields.items():
        values = value.encode() if isinstance(value, str) else value
        values = [values] if isinstance(values, int) else values
        data += varint(REQUEST_FIELDS.index(name)) + varint(len(values))
        data += b"".join(varint(2 * each if each >= 0 else -2 * each - 1) for each in values)
    return data


def read_fields(data, names, texts=TEXTS - {"id"}, lists=("token", "qr", "well", "members")):
    fields, at = {name: [] for name in names}, 0
    while at < len(data):
        tag, at = read_varint(data, at)
        count, at = read_varint(data, at)
        for _ in range(count):
            folded, at = read_varint(data, at)
            fields[names[tag]].append(-1 - folded // 2 if folded & 1 else folded // 2)
    return {name: bytes(values).decode() if name in texts else values if name in lists else
            sum(values) for name, values in fields.items()}


def sized_parts(data):
    while data:
        size = 2 + int.from_bytes(data[:2], "little")
        yield data[2:size]
        data = data[size:]


def entries(log):
    at = 0
    while at < len(log):
        head, at = read_varint(log + b"\0", at)
        if at + (head >> 4) > len(log):
            return
        yield head & 15, log[at:at + (head >> 4)]
        at += head >> 4


def waits(ticks):
    return b"\xff" * (ticks // 128) + (bytes([127 + ticks % 128]) if ticks % 128 else b"")


def until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.02)
    return result


class Socket:
    """A WebSocket to this machine."""

    def __init__(self, port, path="/play/new", headers="", source="127.0.0.1"):
        self.socket = socket.create_connection(("127.0.0.1", port), 60, (source, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n{headers}"
            f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n\r\n".encode())
        self.reader = self.socket.makefile("rb")
        self.writing = threading.Lock()
        status = self.reader.readline()
        while self.reader.readline().strip():
            pass
        if b" 101 " not in status:
            self.close()
            raise ConnectionError(status)

    def send(self, data, first_byte=0x82):
        size = (bytes([128 + len(data)]) if len(data) < 126 else
                struct.pack(">BQ", 255, len(data)) if len(data) >> 16 else
                struct.pack(">BH", 254, len(data)))
        with self.writing:
            try:
                self.socket.sendall(bytes([first_byte]) + size + bytes(4) + data)
            except OSError:
                pass

    def receive(self):
        """The next message, or None once it is closed."""
        try:
            while len(head := self.reader.read(2)) == 2 and head[0] != 0x88:
                size = head[1] if head[1] < 126 else int.from_bytes(self.reader.read(2), "big")
                data = self.reader.read(size)
                if head[0] == 0x82:
                    return data if len(data) == size else None
                self.send(data, 0x8A)
        except (OSError, ValueError):
            pass
        return None

    def close(self):
        try:
            self.socket.shutdown(socket.SHUT_RDWR)
        except OSError:
            pass
        self.reader.close()
        self.socket.close()


class Player:
    """Joins at once. While `ticking`, it keeps its well at the server's clock."""

    def __init__(self, port, room="new", token=None, ticking=True, link=None, **hello):
        self.port, self.ticking, self.speed, self.silent = port, ticking, 1, False
        self.token = token or os.urandom(32)
        self.link, self.hello = link or {}, {"visit": 1, **hello}
        self.welcome = self.room = self.refusal = self.socket = None
        self.logs, self.round, self.stream, self.ticks, self.dealt, self.zero = {}, 0, b"", 0, 0, 0
        self.lock, self.gone, self.sockets = threading.RLock(), False, []
        self.connect(room)
        threading.Thread(target=self.keep_up, daemon=True).start()

    def connect(self, room, entry=None):
        """It may be called again, which leaves the last connection open."""
        entry = {"new": 0, "quick": 2}.get(room, 1) if entry is None else entry
        fields = NO_GRAVITY if room == "new" else {"code": room} if room != "quick" else {}
        with self.lock:
            self.socket = Socket(self.port, f"/play/{room}", **self.link)
            self.sockets.append(self.socket)
            self.send("hello", token=self.token, entry=entry, log_round=self.round,
                      log_offset=len(self.log), **{**fields, **self.hello})
        threading.Thread(target=self.listen, args=(self.socket,), daemon=True).start()

    def send(self, kind, **fields):
        self.socket.send(request(kind, **fields))

    def listen(self, own):
        while (message := own.receive()) is not None:
            with self.lock:
                if own is self.socket and not self.gone:
                    self.take(message[0], message[1:])

    def take(self, kind, body):
        if kind == 0:
            self.refusal = REFUSALS[read_fields(body, BRIEF)["value"]]
        elif kind == 1:
            before, self.welcome = self.welcome, read_fields(body, WELCOME)
            if before and before["member"] != self.welcome["member"]:  # a new place has no log
                self.logs, self.round = {}, 0
        elif kind == 2:
            state, *members = sized_parts(body)
            room = {**read_fields(state, ROOM),
                    "members": [read_fields(x, MEMBER) for x in members]}
            if room["phase"] == ROUND:
                self.zero = time.monotonic() - room["clock_ms"] / 1000
            self.room = room
        elif kind == 3:
            number, at = read_varint(body, 0)
            offset, at = read_varint(body, at)
            if number != self.round:
                self.round, self.stream, self.ticks, self.dealt = number, b"", 0, 0
            assert offset == len(self.log)
            self.logs[number] = self.log + body[at:]
        elif kind == 5:
            self.connect(read_fields(body, BRIEF)["code"], entry=2)

    @property
    def log(self):
        return self.logs.get(self.round, b"")

    @property
    def code(self):
        return until(lambda: self.room, "a room")["code"]

    @property
    def me(self):
        return next(x for x in self.room["members"] if x["id"] == self.welcome["member"])

    @property
    def rival(self):
        return next((x for x in self.room["members"] if x["id"] != self.welcome["member"]), None)

    def header(self, number=None):
        found = next(entries(self.logs.get(number or self.round, b"")), None)
        return found and read_fields(next(sized_parts(found[1])), ["id", "members"], TEXTS)

    def is_playing(self):
        return (self.room and self.room["phase"] == ROUND and self.room["round"] == self.round and
                self.header() and self.welcome["member"] in self.header()["members"] and
                time.monotonic() > self.zero)

    def await_play(self, number=1):
        until(lambda: self.round == number and self.is_playing(), f"round {number}")

    def await_end(self, matches=1):
        until(lambda: self.room and self.room["matches"] >= matches, "the match's end")

    def await_refusal(self):
        return until(lambda: self.refusal, "a refusal")

    def deal(self):
        pieces = b"".join(content for kind, content in entries(self.log) if kind == PIECES)
        self.dealt += 1
        return DEAL + pieces[self.dealt - 1:self.dealt]

    def send_stream(self, offset):
        self.socket.send(bytes([1]) + varint(self.round) + varint(offset) + self.stream[offset:])

    def play(self, steps=b"", drops=0):
        with self.lock:
            offset = len(self.stream)
            self.stream += (b"" if self.dealt else self.deal()) + steps
            self.stream += b"".join(DROP + self.deal() for _ in range(drops))
            self.send_stream(offset)

    def overflow(self):
        with self.lock:
            self.play(waits(1), drops=20)
            self.ticks = 1 << 30

    def keep_up(self):
        while not self.gone:
            with self.lock:
                due = int((time.monotonic() - self.zero) * 60 * self.speed) - self.ticks
                if self.ticking and not self.silent and self.is_playing() and due > 0:
                    self.ticks += due
                    self.play(waits(due))
            if not self.silent:
                self.send("ping")
            time.sleep(0.1)

    def close(self):
        with self.lock:
            self.gone = True
        for each in self.sockets:
            each.close()
