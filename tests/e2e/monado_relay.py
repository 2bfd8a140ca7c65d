"""Runs beside Monado, in its private network: prints its environment as a line of JSON, then passes
standard input on to the remote driver until that ends."""

import json
import os
import socket
import sys
import time

PACKET_BYTES = 376


def connect():
    for _ in range(600):
        try:
            return socket.create_connection(("127.0.0.1", 4242))
        except ConnectionRefusedError:
            time.sleep(0.1)
    sys.exit("Monado's remote driver does not listen")


if __name__ == "__main__":
    with connect() as driver:
        driver.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        driver.recv(2 * PACKET_BYTES, socket.MSG_WAITALL)  # Its defaults, and its present state.
        print(json.dumps({"pid": os.getpid(), "env": dict(os.environ)}), flush=True)
        while packet := sys.stdin.buffer.read(PACKET_BYTES):
            driver.sendall(packet)
