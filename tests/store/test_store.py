import asyncio
import random
import sqlite3
import threading
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from msgspec.structs import replace

from gamenight.store import Conflict, Entry, Header, Row, Store, UnusableDatabase
from gamenight.store.database import VERSION_TABLE, open_database
from gamenight.store.schema import metadata
from gamenight.store.writer import Writer


def entry(code, version, busy=False):
    row = Row(code, version, "act", 0, "{}", b"events", b"save", "[0]", 0, 1.5, busy, 100.0)
    return Entry(row, Header(code, "monopoly", "playing", f"config {version}"))


@pytest.fixture
def path(new_database):
    return new_database()


@pytest.fixture
def engine(path):
    engine = open_database(str(path))
    yield engine
    engine.dispose()


@pytest.fixture
def store(path):
    store = Store(str(path))
    yield store
    asyncio.run(store.close())


def test_the_migrations_build_the_schema_and_commits_are_durable(engine):
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []
        settings = {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2}
        if engine.dialect.name == "postgresql":
            settings = {"SHOW synchronous_commit": "on"}
        assert {each: connection.exec_driver_sql(each).scalar() for each in settings} == settings


def test_the_last_row_says_where_a_table_stands(store):
    async def scenario():
        await store.commit(entry("A", 1, busy=True), entry("B", 1))
        await store.commit(entry("A", 2), entry("B", 2, busy=True))
        assert await store.latest("A") == (entry("A", 2).header, entry("A", 2).row)
        assert await store.latest("C") is None
        assert await store.busy_codes() == ["B"]

    asyncio.run(scenario())


def test_commits_of_many_tables_share_one_transaction_off_the_event_loop(engine):
    threads = []
    sa.event.listen(engine, "commit", lambda _: threads.append(threading.current_thread()))

    async def scenario():
        writer = Writer(engine)
        await asyncio.gather(*(writer.commit([entry(f"T{n}", 1)]) for n in range(50)))
        await writer.close()

    asyncio.run(scenario())
    (thread,) = threads
    assert thread is not threading.current_thread()
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM changes").scalar() == 50


def test_a_writer_closes_though_its_loop_ended_while_it_waited_for_more(engine, monkeypatch):
    monkeypatch.setattr("gamenight.store.writer.GATHERING_SECONDS", 60)
    writer = Writer(engine)

    async def scenario():
        await asyncio.gather(*(writer.commit([entry(code, 1)]) for code in "AB"))

    asyncio.run(scenario())
    asyncio.run(writer.close())
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM changes").scalar() == 2


def test_a_conflict_undoes_its_own_commit_and_no_other(store):
    async def scenario():
        await store.commit(entry("A", 1), entry("A", 2))
        clash, other = await asyncio.gather(
            store.commit(entry("B", 1), entry("A", 2)),
            store.commit(entry("C", 1)),
            return_exceptions=True,
        )
        assert (type(clash), other) == (Conflict, None)
        assert [await store.latest(code) is not None for code in "BC"] == [False, True]

    asyncio.run(scenario())


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (f"CREATE TABLE {VERSION_TABLE} AS SELECT '9999' AS version_num", "newer gamenight"),
        ("CREATE TABLE recipes (name)", "another program"),
    ],
)
def test_a_database_that_is_not_ours_to_change_is_refused_untouched(tmp_path, script, words):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match=words):
        Store(str(path))
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_migration_that_fails_halfway_leaves_nothing_behind(path, monkeypatch):
    def fail(*_, **__):
        raise OSError("The disk is full")

    with monkeypatch.context() as patched:
        patched.setattr("alembic.runtime.migration.HeadMaintainer.update_to_step", fail)
        with pytest.raises(UnusableDatabase, match="The disk is full"):
            open_database(str(path))
    open_database(str(path)).dispose()


def test_opening_a_file_waits_for_a_server_that_is_writing_to_it(tmp_path):
    file = str(tmp_path / "live.db")
    open_database(file).dispose()
    with closing(sqlite3.connect(file, isolation_level=None, check_same_thread=False)) as server:
        server.execute("BEGIN IMMEDIATE")
        server.execute("UPDATE gamenight_version SET version_num = version_num")
        finishing = threading.Timer(0.5, server.commit)
        finishing.start()
        try:
            open_database(file).dispose()
            assert not server.in_transaction
        finally:
            finishing.join()


def test_rows_cost_what_they_differ_and_read_back_whoever_wrote_their_dictionary(path, engine):
    def save(version):
        return random.Random(0).randbytes(3000) + b"%d" % version

    def row(version):
        return Entry(replace(entry("ABC", version).row, save=save(version)))

    async def write_and_read():
        one, other = Store(str(path)), Store(str(path))
        await one.commit(replace(row(1), header=entry("ABC", 1).header))
        for version in range(2, 101):
            await (other if 60 < version < 70 else one).commit(row(version))
            with pytest.raises(Conflict):
                await other.commit(row(version))
        found = await other.saves("ABC", range(2, 101)), await other.events("ABC", 0, 101, 100)
        await asyncio.gather(one.close(), other.close())
        return found

    saves, logged = asyncio.run(write_and_read())
    assert saves == [*map(save, range(2, 101))]
    assert [each.events for each in logged] == [b"events"] * 100
    with engine.connect() as connection:
        stored = "SELECT sum(length(save) + coalesce(length(dictionary), 0)) FROM changes"
        assert connection.exec_driver_sql(stored).scalar() < sum(map(len, saves)) / 4


def test_sqlites_log_is_copied_and_begun_again_while_commits_go_on(tmp_path, monkeypatch):
    monkeypatch.setattr("gamenight.store.checkpoints.ROWS_A_CHECKPOINT", 10)
    store, commits = Store(str(tmp_path / "g.db")), 400

    async def scenario():
        for version in range(1, commits + 1):
            await store.commit(entry("A", version))
        pages = (tmp_path / "g.db-wal").stat().st_size // 4096
        assert (await store.latest("A"))[1].version == commits
        await store.close()
        return pages

    assert asyncio.run(scenario()) < commits, "each commit adds two pages or more"
