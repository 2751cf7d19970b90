"""A server as a process on loopback, for tests, benchmarks and the scripts beside this one."""

import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Self

import httpx

TABLETIME = (sys.executable, "-m", "tabletime")
PATIENCE = 60


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Served:
    """Runs a command, with `--port N` added. It can stop, and start again on the same port."""

    process: subprocess.Popen[bytes]

    def __init__(self, *command: object, folder: Path = Path(__file__).parents[1]) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [*map(str, command), "--port", str(self.port)]
        self._folder = folder
        self._output = tempfile.TemporaryFile()  # noqa: SIM115

    def start(self) -> Self:
        self.process = subprocess.Popen(
            self._command, stdout=self._output, stderr=subprocess.STDOUT, cwd=self._folder
        )
        deadline = time.monotonic() + PATIENCE
        with self.client() as http:
            while self.process.poll() is None and time.monotonic() < deadline:
                try:
                    http.get("/healthz")
                except httpx.TransportError:
                    time.sleep(0.02)
                else:
                    return self
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.output}")

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait(PATIENCE)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def client(self) -> httpx.Client:
        # Loading certificates that plain HTTP never uses takes longer than most requests.
        return httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)

    @property
    def output(self) -> str:
        self._output.seek(0)
        return self._output.read().decode()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
