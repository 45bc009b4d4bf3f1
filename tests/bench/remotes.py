#!/usr/bin/env python3
"""Times `luria-hook remotes --check` against servers on loopback: its gain from threads, and beside lychee."""

import argparse
import contextlib
import http.server
import os
import socket
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

WIDTH = 8
NGINX_CONFIG = """daemon off; pid pid; events {{}}
http {{
  access_log off; keepalive_requests 100000;
  client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
  server {{
    listen 127.0.0.1:{plain}; listen 127.0.0.1:{secure} ssl;
    ssl_certificate server.pem; ssl_certificate_key server.key; ssl_protocols TLSv1.2 TLSv1.3;
    location / {{ return 200; }}
  }}
}}
"""


class SlowHandler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_HEAD(self) -> None:
        time.sleep(0.1)
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")


class SlowServer(http.server.ThreadingHTTPServer):
    request_queue_size = 64


def run(folder: Path, *command: str, **variables: str) -> bytes:
    """No proxy or token of the caller's applies."""
    env = {"PATH": os.environ["PATH"], "SSL_CERT_FILE": str(folder / "authority.pem")} | variables
    return subprocess.run(command, cwd=folder, env=env, check=True, capture_output=True).stdout


def cite(folder: Path, origin: str, count: int) -> None:
    numbers = range(1, count + 1)
    (folder / "luria.toml").write_text(f'[code]\nglobs = ["*.c"]\n[remotes.UP]\nurl = "{origin}/{{number}}"\n')
    (folder / "cites.c").write_text("".join(f"// UP-ADR-{number}\n" for number in numbers))
    (folder / "urls.txt").write_text("".join(f"{origin}/{number}\n" for number in numbers))


def medians(runs: int, *jobs: Callable[[], object]) -> list[float]:
    """In milliseconds. The jobs take turns, so that a busy moment hits all alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(runs):
        for own, job in zip(times, jobs):
            start = time.perf_counter()
            job()
            own.append(1000 * (time.perf_counter() - start))
    return [statistics.median(own) for own in times]


def check(folder: Path, binary: str, count: int, jobs: int) -> bytes:
    report = run(folder, binary, "remotes", "--check", "--format", "json", LURIA_JOBS=str(jobs))
    if report.count(b'"ok"') != count:
        raise SystemExit(f"not every URL was ok: {report[:400]!r}")
    return report


def time_threads(folder: Path, binary: str, runs: int) -> None:
    with SlowServer(("127.0.0.1", 0), SlowHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cite(folder, f"http://127.0.0.1:{server.server_port}", 32)
        reports: set[bytes] = set()
        serial, wide = medians(runs, lambda: reports.add(check(folder, binary, 32, 1)),
                               lambda: reports.add(check(folder, binary, 32, WIDTH)))
        server.shutdown()
    if len(reports) != 1:
        raise SystemExit("the output depends on the width")
    print(f"32 URLs of 100 ms: 1 thread {serial:.0f} ms, {WIDTH} threads {wide:.0f} ms, {serial / wide:.2f} times")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextlib.contextmanager
def nginx(folder: Path, program: str) -> Iterator[list[str]]:
    """Gives its HTTP and HTTPS origins."""
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    run(folder, *f"{request} -subj /CN=authority -keyout authority.key -out authority.pem".split())
    run(folder, *f"{request} -subj /CN=server -keyout server.key -out server.pem -CA authority.pem -CAkey authority.key"
                 " -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE".split())
    plain, secure = free_port(), free_port()
    (folder / "nginx.conf").write_text(NGINX_CONFIG.format(plain=plain, secure=secure))
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            while process.poll() is None and not (folder / "pid").exists():
                time.sleep(0.01)
            yield [f"http://127.0.0.1:{plain}", f"https://127.0.0.1:{secure}"]
        finally:
            process.terminate()


def time_peer(folder: Path, binary: str, lychee: str, origin: str, runs: int) -> None:
    cite(folder, origin, 1000)
    # By default lychee spaces its requests to one host.
    peer = (f"--no-progress --method head --max-concurrency {WIDTH} --host-concurrency {WIDTH} "
            "--host-request-interval 0s --format json urls.txt").split()

    def run_peer() -> None:
        if b'"successful": 1000' not in run(folder, lychee, *peer):
            raise SystemExit("lychee did not check every URL")

    ours, theirs = medians(runs, lambda: check(folder, binary, 1000, WIDTH), run_peer)
    scheme = origin.split(":")[0]
    print(f"1,000 URLs over {scheme}: ours {ours:.0f} ms, lychee {theirs:.0f} ms, {theirs / ours:.2f} times")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=lambda typed: str(Path(typed).absolute()))
    parser.add_argument("--lychee", help="its absolute path; the comparison also needs nginx")
    parser.add_argument("--nginx", default="nginx")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run(folder, "git", "init", "-q")
        time_threads(folder, arguments.binary, arguments.runs)
        if arguments.lychee:
            with nginx(folder, arguments.nginx) as origins:
                for origin in origins:
                    time_peer(folder, arguments.binary, arguments.lychee, origin, arguments.runs)


if __name__ == "__main__":
    main()
