"""A web server on loopback that prints each body that is posted to /hook/secret. It fails while the file argv[1] exists."""
import http.server
import os
import sys


class Receiver(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        accepts = self.path == "/hook/secret" and not os.path.exists(sys.argv[1])
        if accepts:
            print(body.decode(), flush=True)
        self.send_response(200 if accepts else 503)
        self.end_headers()

    def log_message(self, *arguments):
        pass


server = http.server.HTTPServer(("127.0.0.1", 0), Receiver)
print(server.server_port, flush=True)
server.serve_forever()
