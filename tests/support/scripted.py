"""A mock of a server."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace


@contextmanager
def scripted(*replies):
    """Gives these replies in turn, each a status, headers and a body. None drops the connection."""
    script, requests = iter(replies), []

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            requests.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
            self.close_connection = True
            if reply := next(script):
                status, headers, body = reply
                content = body if isinstance(body, bytes) else json.dumps(body).encode()
                self.send_response(status)
                usual = {"content-length": len(content), "connection": "close"}
                for name, value in (usual | headers).items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(content)

        def do_GET(self):
            self.do_POST()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()
