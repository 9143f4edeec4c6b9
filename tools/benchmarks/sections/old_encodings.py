"""`sang text` on Unicode text re-encoded by iconv and GNU recode, one file for each document.

The result is the share of words with a diacritic that come back as written, case included.
*Mangled* is the same bytes, taken for windows-1252 and saved as UTF-8. ud-vtb gives each of its
sentences alone, and vntc10 every 100th test article. *Touched* counts the files of a corpus, as
it is, in which anything was reread.
"""

import re
import shutil
import subprocess
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.corpus import files_in
from benchmarks.process import BenchError
from benchmarks.report import Row, Target

TITLE = "Old Vietnamese encodings"

ENCODERS = {
    "TCVN3": ["iconv", "-c", "-f", "UTF-8", "-t", "TCVN5712-1"],
    "VNI": ["recode", "-f", "UTF-8..VNI"],
    "VISCII": ["iconv", "-c", "-f", "UTF-8", "-t", "VISCII"],
    "windows-1258": ["iconv", "-c", "-f", "UTF-8", "-t", "CP1258"],
    "UTF-8": ["cat"],
}
AS_THEY_ARE = ["articles/pages", "wcxb-dev/pages", "webkb", "20news", "vntc10"]
REREAD = re.compile("TCVN|VNI|VISCII|1258|mangled")
SEPARATOR = "\n=====\n"
# As browsers have it: the five codes that windows-1252 leaves out are Latin-1's.
WESTERN = {byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)}


def accented_words(text: str) -> Counter[str]:
    words = re.findall(r"[^\W\d_]+", unicodedata.normalize("NFC", text))
    return Counter(word for word in words if not word.isascii())


def samples(root: Path) -> Iterator[tuple[str, list[str]]]:
    treebank = "".join(file.read_text("utf-8") for file in sorted(root.glob("ud-vtb/*.conllu")))
    yield "ud-vtb", re.findall("^# text = ?(.*)", treebank, re.MULTILINE)
    articles = (file.read_text("utf-16") for file in files_in(root / "vntc10/test")[::100])
    yield "vntc10", [unicodedata.normalize("NFC", article) for article in articles]


def encoded(texts: list[str], command: list[str]) -> list[bytes]:
    if not shutil.which(command[0]):
        raise BenchError(f"{command[0]} is not installed.")
    joined = SEPARATOR.join(texts).encode()
    done = subprocess.run(command, input=joined, capture_output=True, check=False)
    return done.stdout.split(SEPARATOR.encode())


def recovery(bench: Bench, texts: list[str], files: list[bytes]) -> float:
    folder = bench.scratch / "old-encodings"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for number, raw in enumerate(files):
        (folder / f"{number}.txt").write_bytes(raw)
    read = {int(Path(row["id"]).stem): row["text"] for row in bench.fresh().json("text", folder)}
    wanted = [accented_words(text) for text in texts]
    found = (words & accented_words(read.get(i, "")) for i, words in enumerate(wanted))
    return 100 * sum(map(Counter.total, found)) / sum(map(Counter.total, wanted))


def measure(bench: Bench) -> Iterator[Row]:
    percent = Target(form="{:.2f}%")
    for corpus, texts in samples(bench.root):
        figures = {"Files": str(len(texts))}
        for name, command in ENCODERS.items():
            raw = encoded(texts, command)
            mangled = [file.decode("latin-1").translate(WESTERN).encode() for file in raw]
            for job, files in ((name, raw), (f"{name}, mangled", mangled)):
                yield Row(job, corpus, figures, recovery(bench, texts, files), percent)
    for corpus in AS_THEY_ARE:
        rows = bench.fresh().json("text", bench.root / corpus)
        touched = sum(bool(REREAD.search(row["encoding"])) for row in rows)
        yield Row("touched", corpus, {"Files": str(len(rows))}, touched, Target(form="{:.0f}"))
