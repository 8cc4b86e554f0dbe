"""Tries each of the operator's routes as everyone who is not the operator."""

from e2e.friends import join
from e2e.server import PASSWORD
from e2e.test_privacy import example

TABLE = [
    "GET metrics",
    "GET operator/status",
    "POST operator/backups",
    "GET operator/sign-up-links",
    "POST operator/sign-up-links",
    "DELETE operator/sign-up-links/{id}",
    "GET operator/accounts",
    "PUT operator/accounts/{id}/quota",
    "POST operator/accounts/{id}/reset-link",
    "POST operator/accounts/{id}/deletion",
    "GET operator/accounts/{id}/parents",
    "POST operator/accounts/{id}/parents",
    "DELETE operator/accounts/{id}/parents/{person}",
    "PUT suspensions/{id}",
    "GET operator/connections",
    "PUT operator/connections",
    "POST operator/mail-test",
    "POST operator/providers/{provider}/test",
]


def test_only_the_operator_runs_the_server(server):
    operator, target = server.operator(), join(server, "Target")
    callers = [join(server, "Adult"), join(server, "Child", "child"), target]
    server.run_sql(f"UPDATE accounts SET role = 'author' WHERE id = '{callers[0].id}'")
    document = server.request("GET", "/api/v1/openapi.json").json
    before = operator.items("operator/accounts")
    for route in TABLE:
        method, path = route.split()
        content = document["paths"][f"/api/v1/{path}"][method.lower()].get("requestBody", {}).get("content")
        body = content and example(content["application/json"]["schema"], document, target.id) | {"password": PASSWORD}
        path = path.format(id=target.id, person=target.id, provider="site")
        assert server.request(method, f"/api/v1/{path}", body).status == 401, route
        assert [caller.call(method, path, body).status for caller in callers] == [403] * 3, route
    assert operator.items("operator/accounts") == before
