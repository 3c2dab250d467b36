"""Celery. A message says only that a task is waiting: the table of tasks says which.

A message that is lost is sent again, and one too many finds nothing to do. So any broker serves,
whatever it promises about delivery.
"""

from datetime import timedelta

import psycopg
from celery import Celery
from kombu.exceptions import KombuError
from kombu.transport import pgmq
from pgmq import PGMQueue
from psycopg_pool import ConnectionPool

from hoopsight.server.store.database import WAIT_S, Database
from hoopsight_core.errors import InputError, UnavailableError

RUN_NEXT_TASK = "hoopsight.run_next_task"
OFFER_AGAIN = timedelta(seconds=10)


class Queue:
    def __init__(self, database: Database, broker_url: str) -> None:
        self._database = database
        self.celery = Celery(
            "hoopsight", broker=broker_url or "pgmq://localhost", set_as_current=False
        )
        self.celery.conf.update(
            task_default_queue="hoopsight",
            task_ignore_result=True,
            task_publish_retry=False,
            worker_prefetch_multiplier=1,
            worker_enable_remote_control=False,
            worker_hijack_root_logger=False,
            worker_redirect_stdouts=False,
            broker_connection_max_retries=None,
            broker_connection_retry_on_startup=True,
            broker_heartbeat=0,  # a worker that is busy could not answer
            worker_cancel_long_running_tasks_on_connection_loss=True,  # none is acknowledged late
        )
        if not broker_url or broker_url.startswith("pgmq://"):
            self.celery.conf.broker_transport = f"{__name__}:Transport"
            self.celery.conf.broker_transport_options = {
                "conn_string": broker_url.replace("pgmq://", "postgresql://", 1) or database.url,
                "wait_time_seconds": 1,
                "polling_interval": 0.01,
            }
        try:
            self.celery.connection_for_write().create_transport()
        except (KeyError, ImportError, ValueError):
            raise InputError(
                "HOOPSIGHT_BROKER_URL names no broker whose library is installed"
            ) from None

    def offer(self) -> None:
        """Sends a message for each waiting task, and again at doubling intervals."""
        # Sent after the commit, or a quick worker would find the task still locked.
        due = self._database.run(
            """UPDATE tasks SET offer_at = now() + greatest(now() - leased_until, %(again)s)
            WHERE id IN (SELECT id FROM tasks WHERE offer_at <= now()
                AND id IN (SELECT id FROM waiting_tasks) FOR UPDATE SKIP LOCKED)
            RETURNING id""",
            again=OFFER_AGAIN,
        )
        try:
            if due:
                self._send(len(due))
        except UnavailableError:
            ids = [task["id"] for task in due]
            self._database.run("UPDATE tasks SET offer_at = now() WHERE id = ANY(%(ids)s)", ids=ids)
            raise

    def _send(self, messages: int) -> None:
        with self.celery.connection_for_write() as broker:
            try:
                broker.ensure_connection(max_retries=0)
                for _ in range(messages):
                    self.celery.send_task(RUN_NEXT_TASK, connection=broker)
            except (KombuError, psycopg.Error, *broker.connection_errors) as error:
                raise UnavailableError(
                    f"The broker is unavailable: {type(error).__name__}"
                ) from None


class _Queues(PGMQueue):
    """pgmq on its own rebuilds the address, and drops `sslmode` and every other option."""

    def _init_pool(self) -> None:
        address, self._own_pool = self.conn_string or "", True
        self.pool = ConnectionPool(address, min_size=1, max_size=2, timeout=WAIT_S, open=True)


class Transport(pgmq.Transport):
    def _create_pgmq_client(self) -> PGMQueue:
        address = self.client.transport_options["conn_string"]
        return _Queues(conn_string=address, init_extension=False)
