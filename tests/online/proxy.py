"""A proxy on loopback that delays, stalls and cuts what passes through it."""
import queue
import socket
import threading
import time


def start(target, *arguments):
    threading.Thread(target=target, args=arguments, daemon=True).start()


class Proxy:
    """`delay` is in seconds, each way. While `stalled` nothing passes, and nothing is lost."""

    def __init__(self, target, delay=0.0):
        self.target, self.delay = target, delay
        self.stalled = self.down = False
        self.sockets = []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        start(self.accept)

    def accept(self):
        while True:
            try:
                near, _ = self.listener.accept()
            except OSError:
                return
            try:
                far = None if self.down else socket.create_connection(("127.0.0.1", self.target))
            except OSError:
                far = None
            if not far:
                near.close()
                continue
            self.sockets += [near, far]
            for source, sink in (near, far), (far, near):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                line = queue.Queue()
                start(self.read, source, line)
                start(self.write, sink, line)

    def read(self, source, line):
        data = True
        while data:
            try:
                data = source.recv(65536)
            except OSError:
                data = b""
            line.put((time.monotonic() + self.delay, data))

    def write(self, sink, line):
        try:
            while True:
                due, data = line.get()
                while self.stalled or time.monotonic() < due:
                    time.sleep(0.005)
                if not data:
                    return sink.shutdown(socket.SHUT_WR)
                sink.sendall(data)
        except OSError:
            return None

    def cut(self):
        """Ends every connection, and refuses new ones until `down` is cleared."""
        self.down = True
        cut, self.sockets = self.sockets, []
        for each in cut:
            try:
                each.shutdown(socket.SHUT_RDWR)
            except OSError:
                pass
            each.close()

    def close(self):
        self.cut()
        self.stalled = False
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()
