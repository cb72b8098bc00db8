"""Serves ArcadeDB over Bolt on loopback: `bolt_stand_in.py FOLDER HTTP_PORT BOLT_PORT`."""

import os
import signal
import sys

import arcadedb_embedded

folder, http_port, bolt_port = sys.argv[1:]
config = {
    "host": "127.0.0.1",
    "http_port": int(http_port),
    "server_plugins": "Bolt:com.arcadedb.bolt.BoltProtocolPlugin",
    "bolt_host": "127.0.0.1",
    "bolt_port": int(bolt_port),
}
server = arcadedb_embedded.create_server(root_path=folder, root_password="testtest1", config=config)
server.start()
server.create_database("graph")
signal.signal(signal.SIGTERM, lambda *_: os._exit(0))
while True:
    signal.pause()
