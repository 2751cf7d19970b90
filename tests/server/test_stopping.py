"""Ctrl-C stops the server in order, and without a traceback."""

import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tabletime.server.work.workers import Workers
from tests.clients import refusal, started
from tests.servers import PATIENCE, ServerProcess, wait_until


def test_an_unfinished_request_is_refused_even_after_a_second_ctrl_c(own_server, caplog):
    server = own_server()
    ada, _ = started(server)
    workers = set(multiprocessing.active_children())
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(ada.post, "/queries/echo", {"sleep": 600})
        wait_until(lambda: set(multiprocessing.active_children()) - workers)
        for _ in range(2):
            server._server.handle_exit(signal.SIGINT, None)
        assert refusal(slow.result()) == (503, "unavailable")
    server.stop()
    assert "Traceback" not in caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal masks")
def test_a_worker_that_is_still_starting_leaves_ctrl_c_to_the_server():
    async def interrupt_its_start():
        workers, others = Workers(1, 0, 60), set(multiprocessing.active_children())
        job = asyncio.create_task(workers.run(os.getpid))
        await asyncio.sleep(0)
        [worker] = set(multiprocessing.active_children()) - others
        os.kill(worker.pid, signal.SIGINT)
        try:
            assert await job == worker.pid
        finally:
            workers.stop()

    # A browser test that ran in this process has left its event loop on the main thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, interrupt_its_start()).result()


@pytest.mark.soak
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop a process")
def test_a_database_that_has_frozen_does_not_keep_the_server_from_stopping(postgres):
    import psycopg

    db = postgres.new_database()
    server = ServerProcess(db, command=(sys.executable, "-m", "tests.dice_duel_server")).start()
    with psycopg.connect(db, autocommit=True) as connection:
        others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> %s"
        found = connection.execute(f"SELECT pid {others}", [connection.info.backend_pid])
        backends = [pid for (pid,) in found]
    try:
        for pid in backends:
            os.kill(pid, signal.SIGSTOP)
        time.sleep(1.5)
        server.stop()
    finally:
        for pid in backends:
            os.kill(pid, signal.SIGCONT)
        server.kill()
    assert "stops without it" in server.output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no kill")
def test_ctrl_c_inside_the_solver_is_no_crash():
    program = """
import os, subprocess
from pysat.examples.genhard import PHP
from pysat.solvers import Solver
from tabletime.cli.main import app, main

@app.command()
def ponder():
    solver = Solver(bootstrap_with=PHP(14).clauses)
    subprocess.Popen(f"sleep 0.5; kill -INT {os.getpid()}", shell=True)
    solver.solve()

main(["ponder"])
"""
    stopped = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=PATIENCE)
    assert (stopped.returncode, stopped.stderr) == (130, b"")
