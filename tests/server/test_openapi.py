"""Schemathesis makes requests from the OpenAPI description, right and wrong ones, and checks the answers against it."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

ROUTES = ["/v1/say", "/v1/batch", "/v1/plans", "/v1/check", "/v1/domains", "/v1/domains/{name}"]
ROUTES += ["/rasa/nlg", "/convlab/nlg", "/healthz", "/metrics"]


@pytest.fixture(scope="module")
def schema(client):
    return schemathesis.openapi.from_dict(client.get("/openapi.json").json())


def test_the_description_is_valid_and_has_every_route(schema):
    schema.validate()
    assert list(schema) == ROUTES


@pytest.mark.parametrize("route", ROUTES)
def test_no_request_causes_a_server_error_or_an_undescribed_answer(client, schema, route):
    (operation,) = schema[route].values()
    cases = operation.as_strategy()
    if operation.body:
        cases |= operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

    @settings(
        max_examples=5,
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases)
    def answers_rightly(case):
        checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
        case.call_and_validate(base_url=str(client.base_url), checks=checks)

    answers_rightly()
