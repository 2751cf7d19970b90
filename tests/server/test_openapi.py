"""Schemathesis sends what our OpenAPI document allows, and what it forbids.

The long run: TABLETIME_EXAMPLES=50 .venv/bin/pytest tests/server/test_openapi.py
"""

import os
from contextlib import suppress

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis.errors import Unsatisfiable
from schemathesis.checks import not_a_server_error
from schemathesis.core.control import SkipTest
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tabletime.server.settings import Limits, Rate
from tests.clients import HTTP, ROLL, ok, open_table, started
from tests.servers import ServerThread

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
EXAMPLES = int(os.environ.get("TABLETIME_EXAMPLES", "5"))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = Limits(wrong_codes=Rate(10**6, 0))
    with ServerThread(tmp_path_factory.mktemp("fuzz") / "tables.db", limits=limits) as running:
        yield running


def test_the_document_describes_the_routes_and_the_sockets_frames(server):
    document = ok(HTTP.get(f"{server.url}/openapi.json"))
    assert document["paths"]["/api/tables/{code}/actions"]["post"]["security"]
    assert {"ActFrame", "StateFrame", "RefusedFrame"} <= set(document["components"]["schemas"])


@pytest.mark.soak
@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode), ids=lambda mode: mode.value)
def test_no_request_gets_a_500_and_no_refused_one_changes_a_table(server, mode):
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    operations = [found.ok() for found in schema.get_all_operations()]
    assert len(operations) > 25
    for operation in operations:
        fuzz(server, operation, mode)


def fuzz(server, operation, mode):
    over = started(server)[0]
    ok(over.act(ROLL))
    ok(over.post("/resign"))
    hosts = [open_table(server), started(server)[0], over]
    store = server.services.store

    @given(operation.as_strategy(generation_mode=mode))
    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    def send(case):
        # Aim at real tables with real tokens, or every request would stop at the door.
        for host in hosts:
            if "{code}" in operation.path:
                case.path_parameters["code"] = host.code
            before = store.row(host.code)
            reply = case.call(headers={"Authorization": f"Bearer {host.token}"})
            case.validate_response(reply, checks=CHECKS)
            assert reply.status_code < 300 or store.row(host.code) == before

    # An operation that takes no input cannot be given a wrong one.
    with suppress(SkipTest, Unsatisfiable):
        send()
