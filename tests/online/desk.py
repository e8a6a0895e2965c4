"""A scripted player at a desk, written from docs/contributing/protocol.md."""
import os
import threading

from online.wire import (BRIEF, DEAL, DROP, REFUSALS, WELCOME, Socket, read_fields, read_varint,
                         request, sized_parts, until, varint, waits)

STATE = """next_game seeds game status board seed day practice received first_piece piece_count
    pieces figure is_best""".split()
PAGE, ROW = "players behind name count".split(), "rank name member figure date replay own".split()
BOARDS = "daily sprint dig ultra marathon master rating".split()
SCOPES = "all week met today".split()
ASKS = "board place replay share join delete offer sign_in".split()
ANSWERS = "ok no_database busy missing locked bad_replay no_space wrong_code has_player".split()
STATUSES = """none asked playing judging ranked practice goal_missed mistimed illegal too_long
    too_many no_database not_joined""".split()


class Desk:
    def __init__(self, port, token=None, code="", visit=1, **link):
        self.visit = visit
        self.port, self.token, self.link = port, token or os.urandom(32), link
        self.state = self.refusal = self.socket = None
        self.answers, self.asked, self.code, self.stream = {}, 0, code, b""
        self.connect()

    def connect(self):
        if self.socket:
            self.socket.close()
        self.state = None
        self.socket = Socket(self.port, f"/play/{self.code or 'new'}", **self.link)
        self.send("hello", token=self.token, visit=self.visit, entry=3, code=self.code,
                  origin=f"http://127.0.0.1:{self.port}")
        threading.Thread(target=self.listen, args=(self.socket,), daemon=True).start()
        until(lambda: self.state or self.refusal, "the desk")

    def send(self, kind, **fields):
        self.socket.send(request(kind, **fields))

    def listen(self, own):
        while (message := own.receive()) is not None:
            kind, body = message[0], message[1:]
            if kind == 0:
                self.refusal = REFUSALS[read_fields(body, BRIEF)["value"]]
            elif kind == 1:
                self.code = read_fields(body, WELCOME)["code"]
            elif kind == 6:
                self.state = read_fields(body, STATE, lists=("seeds", "pieces"))
            elif kind == 7:
                number, at = read_varint(body, 0)
                self.answers[number] = self.answers.get(number,
                                                        b"") + body[read_varint(body, at)[1]:]

    def ask(self, kind, board="daily", scope="all", text="", upload=b""):
        """The answer's status, and what it holds."""
        self.asked += 1
        for at in range(0, len(upload), 2000):
            self.socket.send(bytes([17]) + varint(self.asked) + varint(at) + upload[at:at + 2000])
        self.send("ask", value=self.asked, ask=ASKS.index(kind), board=BOARDS.index(board),
                  scope=SCOPES.index(scope), text=text)

        def whole():
            got = self.answers.get(self.asked, b"")
            return self.refusal or len(got) == 5 + int.from_bytes(got[:4], "little")
        until(whole, "the answer")
        got = self.answers.pop(self.asked, b"")
        return (ANSWERS[got[4]], got[5:]) if got else (self.refusal, b"")

    def join(self, name):
        assert self.ask("join", text=name)[0] == "ok"
        return self

    def page(self, board, scope="all"):
        status, content = self.ask("board", board, scope)
        assert status == "ok", status
        head, *rows = sized_parts(content)
        return {**read_fields(head, PAGE),
                "rows": [read_fields(x, ROW, {"name", "replay"}) for x in rows]}

    @property
    def status(self):
        return STATUSES[self.state["status"]]

    def await_status(self, *passing):
        until(lambda: self.refusal or self.status not in passing, "the game's status")
        return self.refusal or self.status

    def deal(self, board="marathon", tried_day=0):
        number, self.stream = self.state["next_game"], b""
        self.send("deal", value=number, board=BOARDS.index(board), tried_day=tried_day)
        until(lambda: self.refusal or self.state["game"] == number, "the deal")
        status = self.await_status("asked")
        self.pieces = (self.state["pieces"] + [0] * 48)[:48]
        return status

    def play(self, steps):
        self.socket.send(bytes([1]) + varint(self.state["game"]) + varint(len(self.stream)) + steps)
        self.stream += steps

    def drop(self, count):
        """From the start of a game. Up to four pieces always fit."""
        deals = [DEAL + bytes([piece]) for piece in self.pieces]
        self.play(deals[0] + b"".join(waits(3) + DROP + each for each in deals[1:count + 1]))

    def finish(self, *passing):
        self.send("finish", value=self.state["game"])
        return self.await_status(*(passing or ("playing", "judging")))

    def marathon(self, drops):
        """A short one, ended on purpose. Each drop scores."""
        assert self.deal() == "playing", self.status
        self.drop(drops)
        return self.finish()

    def close(self):
        self.socket.close()
