"""Bulk embeddings: `create_many` and `iter_batches` are one job, read in two ways."""

from typing import Any

from azoai._bulk.job import Job
from azoai._bulk.workers import Threads, Workers
from azoai._client import AsyncClient, Client
from azoai_api.endpoints import embeddings


def make_job(client: Client | AsyncClient, arguments: dict[str, Any], options: dict[str, Any]) -> Job:
    # The job does the retrying, so that one refusal slows every batch.
    once = client.with_options(max_retries=0)
    workers: Workers
    if isinstance(once, Client):
        workers = Threads(lambda request: embeddings.sync(client=once, **request))
    else:
        from azoai._bulk.tasks import Tasks

        workers = Tasks(lambda request: embeddings.asyncio(client=once, **request))
    return Job(client._settings, workers, arguments, **options)
