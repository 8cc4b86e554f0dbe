import pytest


@pytest.fixture
def open_app(open_app):
    """On a journey, an error in the console or from the server fails the test too."""
    faults = []

    def hear(line):
        # A browser reports each request that it could not make while offline.
        if line.type == "error" and "ERR_INTERNET_DISCONNECTED" not in line.text:
            faults.append(f"{line.text} {line.location['url']}")

    def watch(context):
        context.on("console", hear)
        context.on("response", lambda reply: reply.status >= 500 and faults.append(f"{reply.status} {reply.url}"))

    yield lambda *given, **options: open_app(*given, prepare=watch, **options)
    assert faults == []
