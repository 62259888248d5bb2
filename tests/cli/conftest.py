import signal

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.support.servers import RedisServer


@pytest.fixture
def source(stack):
    """A Redis with nothing in it."""
    return stack.enter_context(RedisServer())


@pytest.fixture
def target(stack):
    """Another."""
    return stack.enter_context(RedisServer())


@pytest.fixture
def run():
    """A command in this process, which spares a second of imports."""

    def run(server, *words, status=0, **env):
        env["REDIS_URL"] = server and server.url
        result = CliRunner().invoke(main, list(map(str, words)), env=env, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    handlers = {n: signal.getsignal(n) for n in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)}
    yield run
    for number, handler in handlers.items():
        signal.signal(number, handler)
