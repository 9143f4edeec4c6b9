"""Types a line into each real shell, presses Tab, and reads what the line has become."""

import os
import pty
import re
import select
import subprocess
from pathlib import Path

import pytest

PROGRAM = os.environ.get("SANG_PROGRAM", Path(__file__).resolve().parents[2] / "build/sang")

# Each loads the script, and makes Ctrl-T print the line between « and », and clear it.
ZSH_KEY = (
    "show() { print -r -- $'\\u00ab'$BUFFER$'\\u00bb'; BUFFER= }; zle -N show; bindkey ^T show"
)
SHELLS = {
    "bash": (
        ["bash", "--norc"],
        r"""source ../_sang; bind -x '"\C-t": printf "\u00ab%s\u00bb" "$READLINE_LINE"; READLINE_LINE='""",  # noqa: E501
    ),
    "zsh": (["zsh", "-f"], f"fpath=($HOME $fpath); autoload compinit; compinit -uD; {ZSH_KEY}"),
    "zsh sourced": (["zsh", "-f"], f"autoload compinit; compinit -uD; source ../_sang; {ZSH_KEY}"),
    "fish": (
        ["fish", "--no-config"],
        r"""source ../_sang; bind \ct 'printf "\u00ab%s\u00bb" (commandline); commandline ""'""",
    ),
}


def read_until(terminal, pattern):
    output = b""
    while not (found := re.search(pattern, output.decode(errors="replace"))):
        assert select.select([terminal], [], [], 60)[0], output
        output += os.read(terminal, 4096)
    return found


@pytest.fixture(scope="module", params=SHELLS)
def complete(request, tmp_path_factory):
    command, setup = SHELLS[request.param]
    home = tmp_path_factory.mktemp("home")
    (home / "_sang").write_bytes(subprocess.check_output([PROGRAM, "completion", command[0]]))
    (home / "work").mkdir()
    (home / "work/page.html").touch()
    path = f"{Path(PROGRAM).parent}:{os.environ['PATH']}"
    terminal, its_end = pty.openpty()
    shell = subprocess.Popen(
        ["setsid", "--ctty", *command],
        cwd=home / "work",
        env={"HOME": home, "PATH": path, "TERM": "xterm", "LANG": "C.UTF-8"},
        stdin=its_end,
        stdout=its_end,
        stderr=its_end,
    )
    os.write(terminal, f"{setup}; echo loaded | tr a-z A-Z\n".encode())
    read_until(terminal, "LOADED")

    def press_tab(line):
        os.write(terminal, f"{line}\t\x14".encode())
        return read_until(terminal, "«(.*)»")[1].strip()

    yield press_tab
    shell.kill()
    shell.wait()
    os.close(terminal)
    os.close(its_end)


@pytest.mark.parametrize(
    "line",
    [
        "sang cla|ssify",
        "sang --ver|sion",
        "sang --db other.db tra|in",
        "sang --db pag|e.html",
        "sang --json train --no-tu|ne",
        "sang train --hel|p",
        "sang train --idf p|lain",
        "sang train --idf=p|lain",
        "sang train --learner kn|n",
        "sang similar --metric eu|clidean",
        "sang similar -k 3 pag|e.html",
        "sang similar --label index --f|ollow-links",
        "sang index --synonyms pag|e.html",
        "sang completion z|sh",
    ],
)
def test_tab_adds_what_follows_the_bar(complete, line):
    assert complete(line.partition("|")[0]) == line.replace("|", "")
