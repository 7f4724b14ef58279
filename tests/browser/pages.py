"""The sample pages, and a web site on this computer to serve them from."""

import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files


def sample(name):
    return (files("wellread") / "samples" / f"{name}.html").read_text(encoding="utf-8")


def body_of(html):
    return re.search(r"<body[^>]*>(.*)</body>", html, re.S)[1]


def adding(html, markup):
    assert "</body>" in html
    return html.replace("</body>", f"{markup}</body>")


def lengthened(html):
    """Too long for the companion to read in one pass."""
    article = re.search(r"</h1>(.*)</article>", html, re.S)[1]
    parts = [article.replace("<p>", f"<p>Part {number}. ") for number in range(1, 9)]
    return html.replace(article, "".join(parts))


def page(body, title="Page"):
    return f"<!doctype html><html lang='en'><head><title>{title}</title></head><body>{body}</body></html>"


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages = {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def publish(self, html, headers=None):
        path = f"/page-{len(self.pages)}"
        self.pages[path] = html.encode(), {"Content-Type": "text/html; charset=utf-8", **(headers or {})}
        return f"http://127.0.0.1:{self.server_port}{path}"

    def __exit__(self, *details):
        self.shutdown()
        super().__exit__(*details)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path not in self.server.pages:
            self.send_error(404)
            return
        body, headers = self.server.pages[self.path]
        self.send_response(200)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *details):
        pass
