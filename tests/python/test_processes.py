import multiprocessing
import os
import signal
import threading

import pytest

import sang


def test_another_thread_runs_meanwhile_and_its_ctrl_c_stops_the_work(pages):
    endless = sang.Classifier("mlp", settings={"hidden": [1000] * 8}, tune=False)
    timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        endless.fit(pages[0] * 200, pages[1] * 200)
    assert not hasattr(endless, "classes_")
    assert sang.Classifier().fit(*pages).predict(["bóng đá"]) == ["sports"]


def work(pages, name):
    database = sang.Database(name)
    database.index("pages")
    database.remove("pages/travel", "pages/health")  # Enough for RocksDB to compact.
    return database.info()["documents"], sang.Classifier().fit(*pages).predict_proba(
        ["bank"]
    ).tolist()


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_gives_the_parents_answers(pages):
    expected = work(pages, "parent.db")
    with multiprocessing.get_context("fork").Pool(2) as pool:
        found = pool.starmap_async(work, [(pages, "a.db"), (pages, "b.db")]).get(timeout=120)
    assert found == [expected, expected]
