"""Deletes turns that are older than the operator keeps them."""

import time

from memory_service.model import DAY, Turn
from memory_service.service import Service
from memory_service.stores.log import Log

SWEEP_SECONDS = 2


def sweep(log: Log, service: Service, days: float) -> None:
    limit = time.time_ns() - int(days * DAY)
    for user in log.with_turns_before(limit):
        records = log.records(user)
        times = {seq: each.time for seq, each in records.by_seq.items() if isinstance(each, Turn)}
        service.remove(user, records, [seq for seq, said_at in times.items() if said_at < limit])
        log.set_oldest(user, records, min((t for t in times.values() if t >= limit), default=None))
