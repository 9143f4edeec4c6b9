"""SIGKILL, by turns at a seeded step on the disk and after a seeded delay."""

import http.client
import itertools
import json
import shutil
import signal
import threading
import time
from collections import Counter
from urllib.parse import urlsplit

import pytest
from changes import rounds, text_about
from program import attempt, faulty, litter_in, sang, start, state_of


def test_a_killed_command_loses_nothing_and_resumes(change, folder, chance):
    tally = Counter()
    for number in range(rounds(2)):
        change.prepare(folder)
        if number % 2 == 0:
            environment = faulty(folder, kill=chance.randint(1, change.steps))
            code = attempt(folder, *change.words, env=environment).returncode
        else:
            with start(folder, *change.words) as process:
                time.sleep(chance.uniform(0, change.seconds))
                process.kill()
            code = process.returncode
        assert code in (0, -signal.SIGKILL)
        tally["left drafts"] += bool(litter_in(folder))
        state = change.recover(folder, acknowledged=code == 0)
        stage = {change.before: "before", change.after: "after"}.get(state, "between")
        tally["had ended" if code == 0 else f"killed {stage} its commits"] += 1
    print(change.words[0], dict(tally))


@pytest.mark.parametrize("then", [["check"], ["remove", "pages/farm/secret"]])
def test_a_remove_killed_at_any_step_leaves_no_text_once_it_is_finished(tmp_path, then):
    (pages := tmp_path / "start/pages/farm").mkdir(parents=True)
    for number in range(60):
        (pages / str(number)).write_text(f"wheat {number}")
    (pages / "secret").write_text("qzxjvkw")
    sang(tmp_path / "start", "index", "pages")

    def holds_secret(folder):
        files = (path for path in (folder / "sang.db").rglob("*") if path.is_file())
        return any(b"qzxjvkw" in path.read_bytes() for path in files)

    left_behind = 0
    for step in itertools.count(1):
        folder = shutil.copytree(tmp_path / "start", tmp_path / str(step))
        words = ["remove", "pages/farm/secret"]
        if attempt(folder, *words, env=faulty(folder, kill=step)).returncode == 0:
            break
        if "secret" not in sang(folder, "list", "--limit", 100):
            left_behind += holds_secret(folder)
            attempt(folder, *then)
            assert not holds_secret(folder), step
    assert left_behind > 0


def test_an_export_that_was_killed_leaves_nothing_once_it_is_run_again(based):
    words = ["export", "--documents", "out.jsonl"]
    (based / "out.jsonl").write_text("earlier")
    sang(based, *words, env=faulty(based, kill=2), code=-signal.SIGKILL)
    assert (based / "out.jsonl").read_text() == "earlier"
    assert litter_in(based) != []
    sang(based, *words)
    assert litter_in(based) == []


def send(process, calls):
    """Makes the calls until the server dies, and returns how many it acknowledged."""
    port = urlsplit(process.stdout.readline().strip()).port
    for done, (method, target, keys) in enumerate(calls):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
        try:
            connection.request(method, target, keys and json.dumps(keys))
            response = connection.getresponse()
            body = response.read()
        except (ConnectionError, http.client.HTTPException):
            return done
        finally:
            connection.close()
        assert response.status == 200, body
    return len(calls)


def serve(folder, calls, kill_after=None):
    with start(folder, "serve", "--port", 0) as process:
        process.stdout.buffer.peek(1)
        killer = threading.Timer(kill_after or 600, process.kill)
        killer.start()
        try:
            return send(process, calls)
        finally:
            killer.cancel()
            process.kill()


def test_a_killed_server_has_all_that_it_answered_for(change_called, folder, chance):
    calls = [
        ("POST", "/api/documents", {"text": text_about("farm", chance), "label": "farm"}),
        ("POST", "/api/labels", {"label": "second", "id": "pages/travel/part0"}),
        ("DELETE", "/api/documents/pages%2Ftravel%2Fpart1", None),
        ("POST", "/api/labels", {"label": "third", "id": "pages/sport/part2"}),
    ]
    base = change_called("label")
    states = [base.before]
    base.prepare(folder)
    for call in calls:
        assert serve(folder, [call]) == 1
        states.append(state_of(folder))
    base.prepare(folder)
    began = time.monotonic()
    serve(folder, calls)
    seconds = time.monotonic() - began

    tally = Counter()
    for _ in range(rounds(2)):
        answered = serve(base.prepare(folder), calls, kill_after=chance.uniform(0.001, seconds))
        stored = states.index(state_of(folder))
        assert stored in (answered, answered + 1)
        assert serve(folder, calls[stored:]) == len(calls) - stored
        assert state_of(folder) == states[-1]
        assert litter_in(folder) == []
        tally["had ended" if answered == len(calls) else "killed during a call"] += 1
    print("serve", dict(tally))
