"""Work that many want is done once, and long work leaves the loop free."""

import asyncio
import os
import threading

import pytest

from service.engine.long_work import in_slices, off_loop
from service.engine.process_pool import ProcessPool
from service.engine.shared_work import SharedReads, SharedWork


class Work:
    """Counts its runs. Each returns its number once it may finish."""

    def __init__(self, may_finish=True):
        self.runs, self.started, self.may_finish = 0, asyncio.Event(), asyncio.Event()
        if may_finish:
            self.may_finish.set()

    async def __call__(self):
        self.runs = number = self.runs + 1
        self.started.set()
        await self.may_finish.wait()
        return number


async def most_in_one_pass(steps, working):
    """Returns by how much the list `steps` grew at most in one pass of the loop."""
    most = 0
    while not working.done():
        before = len(steps)
        await asyncio.sleep(0)
        most = max(most, len(steps) - before)
    await working
    return most


@pytest.mark.parametrize("kind", [SharedWork, SharedReads])
async def test_a_crowd_shares_one_run_and_goes_on_a_few_at_a_time(kind):
    shared, work, results = kind(), Work(), []

    async def ask():
        results.append(await shared.get("key", work))

    assert await most_in_one_pass(results, asyncio.gather(*(ask() for _ in range(300)))) < 10
    assert results == 300 * [1]
    assert await shared.get("key", work) == 2


@pytest.mark.parametrize("kind", [SharedWork, SharedReads])
async def test_the_first_caller_may_leave(kind):
    shared, work = kind(), Work(may_finish=False)
    first, second = (asyncio.create_task(shared.get("key", work)) for _ in range(2))
    await work.started.wait()
    first.cancel()
    await asyncio.wait([first])
    work.may_finish.set()
    assert await second == 1


async def test_an_error_reaches_all_and_is_not_kept():
    async def fail():
        raise LookupError

    shared = SharedWork(10)
    outcomes = await asyncio.gather(*(shared.get(0, fail) for _ in "ab"), return_exceptions=True)
    assert [type(x) for x in outcomes] == [LookupError, LookupError]
    assert await shared.get(0, Work()) == 1


async def test_results_are_kept_by_version_and_up_to_a_size():
    shared, work = SharedWork(6, size_of=lambda number: number), Work()
    assert [await shared.get("a", work, version) for version in (1, 1, 2, 2)] == [1, 1, 2, 2]
    await shared.get("b", work)
    await shared.get("a", work, 2)
    await shared.get("c", work)
    assert [shared.last(key) for key in "abc"] == [2, None, 4]
    work.runs = 6
    assert await shared.get("too large", work) == 7
    assert [shared.last(key) for key in ("a", "c", "too large")] == [2, 4, None]


async def test_a_read_that_has_started_is_not_shared():
    reads, work = SharedReads(), Work(may_finish=False)
    early = asyncio.create_task(reads.get("key", work))
    await work.started.wait()
    late = asyncio.gather(*(reads.get("key", work) for _ in range(50)))
    work.may_finish.set()
    assert (await early, await late) == (1, 50 * [2])


async def test_slices_of_many_jobs_do_not_add_up_in_one_pass():
    done = []

    async def job():
        async for part in in_slices(range(10), 4):
            if part[0]:
                done.append(list(part))

    assert await most_in_one_pass(done, asyncio.gather(*(job() for _ in range(20)))) == 1
    assert done == 20 * [[4, 5, 6, 7]] + 20 * [[8, 9]]


async def test_long_work_has_one_thread():
    threads = set(await asyncio.gather(*(off_loop(threading.get_ident) for _ in range(20))))
    assert len(threads - {threading.get_ident()}) == len(threads) == 1


async def test_the_pool_serves_a_crowd_at_a_low_priority():
    pool = ProcessPool()
    try:
        levels = await asyncio.gather(*(pool.run(os.nice, 0) for _ in range(300)))
    finally:
        pool.stop()
    assert set(levels) == {min(19, os.nice(0) + 10)}
