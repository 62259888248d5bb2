"""A client of the API, either over the network or inside this process."""

import ipaddress
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.request import getproxies, proxy_bypass

import click
import httpx
from socksio import SOCKSError

from service.api.app import create_app
from service.cli import options
from service.cli.private_redis.program import redis_program
from service.cli.private_redis.server import PrivateRedis
from service.cli.terminal import printable
from service.store import expiry
from service.store.errors import StoreUnavailable, UnsafeRedis

Json = dict[str, Any]

_RETRY_SECONDS = (0.2, 0.5, 1, 2)


class ApiError(click.ClickException):
    def __init__(self, detail: str, code: str | None = None) -> None:
        super().__init__(printable(detail))
        self.code = code


class Client:
    def __init__(self, http: httpx.Client, proxy_variable: str | None = None) -> None:
        self._http = http
        self._via = f" through {proxy_variable}" if proxy_variable else ""

    def get(self, path: str, **query: int | str) -> Json:
        return self._send("GET", path, params=query)

    def post(self, path: str, body: Json) -> Json:
        return self._send("POST", path, json=body, headers={"Idempotency-Key": str(uuid.uuid4())})

    def _send(self, method: str, path: str, **request: Any) -> Json:
        """Retries a passing failure, which is safe because each write has its key."""
        for seconds in _RETRY_SECONDS:
            try:
                return self._send_once(method, path, **request)
            except ApiError as error:
                if error.code not in ("unreachable", "store_unavailable", "busy"):
                    raise
            time.sleep(seconds)
        return self._send_once(method, path, **request)

    def _send_once(self, method: str, path: str, **request: Any) -> Json:
        try:
            response = self._http.request(method, path, **request)
        except (httpx.HTTPError, SOCKSError) as error:
            detail = f"Cannot reach {self._http.base_url}{self._via}: {error}"
            raise ApiError(detail, "unreachable") from None
        with suppress(ValueError, KeyError, TypeError):
            reply = dict(response.json())
            if response.is_success:
                return reply
            raise ApiError(reply["detail"], reply["code"])
        status = response.status_code
        raise ApiError(f"{response.url} did not answer as Jinhua does (HTTP {status}).")


@contextmanager
def remote(url: str, headers: dict[str, str]) -> Iterator[Client]:
    try:
        base_url = httpx.URL(url if "://" in url else f"http://{url}")
        variable, proxy = _proxy_for(base_url)
        transport = _transport(variable, proxy)
        http = httpx.Client(transport=transport, base_url=base_url, headers=headers, timeout=20)
    except (httpx.InvalidURL, UnicodeError) as error:
        raise ApiError(f"The address, token or key cannot be used: {error}") from None
    with http:
        yield Client(http, variable)


def _proxy_for(url: httpx.URL) -> tuple[str | None, str | None]:
    """Returns the variable and the URL of the one proxy that applies.

    httpx would set up every proxy in the environment, and fail on one that it does not need.
    """
    with suppress(ValueError):
        if (address := ipaddress.ip_address(url.host)).is_loopback or address.is_unspecified:
            return None, None
    # all_proxy is meant for the way out of this machine.
    for scheme in [url.scheme] if url.host == "localhost" else [url.scheme, "all"]:
        if (proxy := getproxies().get(scheme)) and not proxy_bypass(url.netloc.decode()):
            return f"{scheme}_proxy", proxy if "://" in proxy else f"http://{proxy}"
    return None, None


def _transport(variable: str | None, proxy: str | None) -> httpx.HTTPTransport:
    try:
        return httpx.HTTPTransport(proxy=proxy)
    except (httpx.InvalidURL, ValueError):  # The error's text may hold the proxy's password.
        raise ApiError(f"{variable} must be an http://, https:// or socks5:// address.") from None
    except OSError as error:
        raise ApiError(f"Cannot load the certificates of SSL_CERT_FILE: {error}") from None


@contextmanager
def local(data_dir: Path, install_redis: bool, headers: dict[str, str]) -> Iterator[Client]:
    settings = replace(options.settings(), api_keys=(), rate_limit=0, log_level="warning")
    with ExitStack() as stack:
        before_request = []
        if settings.redis_url is None:
            # `play` has a folder of its own, so that it and `serve` never wait for each other.
            private = PrivateRedis(redis_program(install=install_redis), data_dir / "play")
            stack.enter_context(closing(private)).start_unless_running()
            # Several `play`s share one Redis, and when its owner leaves another takes over.
            before_request.append(lambda _: private.start_unless_running())
            settings = replace(settings, redis_url=private.url)
        app = create_app(settings)
        connection = stack.enter_context(closing(app.extensions["jinhua"].connection))
        try:
            connection.check_servers()
            if not settings.keep_days:
                expiry.persist_all(connection)
        except UnsafeRedis as error:
            raise ApiError(str(error)) from None
        except StoreUnavailable:
            pass  # The first request tries again, and says what is wrong.
        http = httpx.Client(transport=httpx.WSGITransport(app), base_url="http://jinhua")
        http.headers.update(headers)
        http.event_hooks["request"] += before_request
        yield Client(stack.enter_context(http))
