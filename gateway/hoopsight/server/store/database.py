"""Connections to Postgres, and its migrations."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlencode

import psycopg
import yoyo
from pgmq.install import get_embedded_install_sql
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row
from psycopg_pool import ConnectionPool
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_fixed

from hoopsight_core.errors import InputError, UnavailableError

Row = dict[str, Any]
Connection = psycopg.Connection[Row]

MIGRATIONS = Path(__file__).with_name("migrations")
CONNECTIONS = 16
WAIT_S = 3
START_PATIENCE_S = 60


def _say_why(tries: Any) -> None:
    if tries.attempt_number == 30:
        logging.getLogger(__name__).warning("Waiting for Postgres: %s", tries.outcome.exception())


class Database:
    """Entering waits for Postgres and migrates it. An outage is an `UnavailableError`."""

    def __init__(self, url: str) -> None:
        try:
            conninfo_to_dict(url)
        except psycopg.ProgrammingError:
            raise InputError("HOOPSIGHT_DATABASE_URL is not a postgresql:// address") from None
        self.url = url
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            url,
            min_size=1,
            max_size=CONNECTIONS,
            open=False,
            check=self._check,
            timeout=WAIT_S,
            reconnect_timeout=WAIT_S,  # then the next request starts anew, with no long back-off
            kwargs={
                "autocommit": True,
                "row_factory": dict_row,
                "prepare_threshold": None,  # a plan made for any job is a poor one for a long game
                "connect_timeout": WAIT_S,
                "tcp_user_timeout": 30_000,
            },
        )

    def __enter__(self) -> Self:
        with _outages():
            self._migrate()
        self._pool.open()
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        with _outages(), self._pool.connection() as connection:
            yield connection

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.connection() as connection, connection.transaction():
            yield connection

    def run(self, statement: str, /, **values: Any) -> list[Row]:
        with self.connection() as connection:
            return run(connection, statement, **values)

    def _check(self, connection: Connection) -> None:
        try:
            ConnectionPool.check_connection(connection)
        except psycopg.OperationalError:
            self._pool.drain()  # Postgres has restarted, so the others are dead too
            raise

    @retry(
        retry=retry_if_exception_type(psycopg.OperationalError),
        wait=wait_fixed(0.1),
        stop=stop_after_delay(START_PATIENCE_S),
        before_sleep=_say_why,
        reraise=True,
    )
    def _migrate(self) -> None:
        with psycopg.connect(self.url, autocommit=True, connect_timeout=WAIT_S) as lock:
            # Unlike yoyo's own lock, this one ends with a process that is killed.
            lock.execute("SELECT pg_advisory_lock(hashtext('hoopsight migrations'))")
            if not lock.execute("SELECT FROM pg_namespace WHERE nspname = 'pgmq'").rowcount:
                with lock.transaction():
                    lock.execute(get_embedded_install_sql())
            address = f"postgresql+psycopg:///?{urlencode(conninfo_to_dict(self.url))}"
            backend = yoyo.get_backend(address)
            with backend.connection:
                backend.break_lock()
                backend.apply_migrations(backend.to_apply(yoyo.read_migrations(str(MIGRATIONS))))


def run(connection: Connection, statement: str, /, **values: Any) -> list[Row]:
    cursor = connection.execute(statement, values)
    return cursor.fetchall() if cursor.description is not None else []


def lock_team(connection: Connection, team: str) -> None:
    """Until the transaction ends, so that counting and adding cannot race past a limit."""
    run(connection, "SELECT pg_advisory_xact_lock(1, hashtext(%(team)s))", team=team)


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except psycopg.OperationalError as error:
        cause = str(error).partition("\n")[0]
        raise UnavailableError(f"The database is unavailable: {cause}") from None
