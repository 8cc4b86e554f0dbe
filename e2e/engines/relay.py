"""Stands between a browser and the server, since WebDriver cannot run a script before a page's own."""

import http.client
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# It goes in front of the app's first script, so the service worker keeps it too. The list outlives a reload.
WATCH = b"""{
    const note = (...words) => {
        const line = [location.pathname, ...words].join(" ");
        sessionStorage.faults = JSON.stringify([...JSON.parse(sessionStorage.faults ?? "[]"), line]);
    };
    const complain = console.error;
    console.error = (...words) => { note(...words); complain(...words); };
    addEventListener("error", (event) => note(event.message, event.filename));
    addEventListener("unhandledrejection", (event) => note(event.reason, event.reason?.stack));
    addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective, event.blockedURI));
    window.isWatched = true;
}
"""


class Relay(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), Forward)
        self.server, self.faults = server, []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Forward(BaseHTTPRequestHandler):
    def forward(self):
        """While the server is stopped, the browser's connection is closed with no reply."""
        is_first_script = self.path.startswith("/assets/first-paint-")
        if is_first_script:
            del self.headers["Accept-Encoding"]
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with suppress(OSError, http.client.HTTPException), closing(self.server.server.connect()) as connection:
            connection.request(self.command, self.path, body or None, dict(self.headers))
            reply = connection.getresponse()
            if reply.status >= 500:
                self.server.faults.append(f"{reply.status} {self.path}")
            prefix = WATCH if is_first_script and reply.status == 200 else b""
            self.send_response_only(reply.status)
            for name, value in reply.getheaders():
                if name.lower() == "content-length":
                    self.send_header(name, str(int(value) + len(prefix)))
                elif name.lower() not in ("connection", "transfer-encoding"):
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(prefix)
            while part := reply.read1():
                self.wfile.write(part)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = forward
