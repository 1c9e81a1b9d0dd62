"""A public site as deploy/ sets it up: nginx with HTTPS, before nodes that share a database."""

import urllib.request
from contextlib import ExitStack

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from tests.services import Nginx, free_port
from tests.serving import Server


class Node(Server):
    def __init__(self, db, *flags):
        self.metrics_port = free_port()
        watched = ["--metrics-port", str(self.metrics_port), "--log-format", "json"]
        super().__init__(db, "--trusted-proxy", "127.0.0.1", *watched, *flags)
        self.port = free_port()

    def metric(self, name):
        with urllib.request.urlopen(f"http://127.0.0.1:{self.metrics_port}/metrics") as reply:
            families = text_string_to_metric_families(reply.read().decode())
        samples = [each for family in families for each in family.samples]
        return sum(each.value for each in samples if each.name == f"boomtable_{name}")


class Site:
    def __init__(self, db, *flags, nodes=2):
        self.nodes = [Node(db, *flags) for _ in range(nodes)]
        self.nginx = Nginx([node.port for node in self.nodes])

    def __enter__(self):
        with ExitStack() as stack:
            for each in (*self.nodes, self.nginx):
                stack.enter_context(each)
            self.running = stack.pop_all()
        self.url = self.nginx.url
        return self

    def __exit__(self, *error):
        self.running.close()

    def visitor(self):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, ssl=self.nginx.trust))

    def busiest(self):
        return max(self.nodes, key=lambda node: node.metric("sockets"))
