"""Start a server on a free loopback port, wait until it answers, and stop it again."""

import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from urllib.request import ProxyHandler, build_opener

START_SECONDS = 120  # generous, for a busy machine


def free_ports(count):
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.socket()) for _ in range(count)]
        for each in sockets:
            each.bind(("127.0.0.1", 0))
        return [each.getsockname()[1] for each in sockets]


@contextmanager
def running(command, folder, ready_url, **options):
    log = folder / "server.log"
    with open(log, "wb") as output:
        process = subprocess.Popen(list(map(str, command)), cwd=folder, stdout=output, stderr=output, **options)
    try:
        deadline = time.monotonic() + START_SECONDS
        while not _answers(ready_url):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command[0]} did not start: {log.read_text(errors='replace')[-2000:]}")
            time.sleep(0.05)
        yield
    finally:
        process.kill()  # its data is thrown away, so a clean shutdown would only cost time
        process.wait()


def _answers(url):
    try:
        with build_opener(ProxyHandler({})).open(url, timeout=10):
            return True
    except OSError:
        return False
