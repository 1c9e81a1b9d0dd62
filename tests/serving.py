"""A real ``boomtable serve`` process on loopback."""

import json
import re
import subprocess
import sys
import tempfile
import urllib.request


class Server:
    """``with Server(tmp_path / "tables.db", "--tempo", "20") as server: server.url``."""

    def __init__(self, db, *flags, program=(sys.executable, "-m", "boomtable"), **popen):
        self.command = [*program, "serve", "--db", str(db), *flags]
        self.popen = popen
        self.port = 0
        self.errors = tempfile.TemporaryFile("a+")  # noqa: SIM115 - closed on exit

    def start(self):
        """Start it, or start it again on the same port."""
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=self.errors,
            text=True,
            **self.popen,
        )
        found = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert found, self.log()
        self.url, self.port = found[0], int(found[1])
        return self

    def kill(self):
        self.process.kill()
        if not self.process.stdout.closed:
            self.process.communicate()

    def log(self):
        self.errors.seek(0)
        return self.errors.read()

    def call(self, path, body=None, token=None):
        """GET, or with a body POST, and decode the reply."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        with urllib.request.urlopen(
            urllib.request.Request(self.url + path, data, headers)
        ) as reply:
            return json.load(reply)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
        log = self.log()
        self.errors.close()
        assert "Traceback" not in log, log
