"""scikit-learn and fastText, as a practised user would set them up."""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from lxml import etree
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from benchmarks.corpus import Split

# Tags that mark a page. Angle brackets alone do not: messages are full of <addresses>.
TAG = re.compile(r"<(?:html|head|title|body|h[1-6]|p|br|div|a href)[\s>=]", re.IGNORECASE)
SNIFFED_LENGTH = 2048
HEADERS = re.compile(r"\A(?:HTTP/.*\n)?(?:[\w-]+:.*\n)+\r?\n")
WORD = re.compile(r"\w+")
PARSER = etree.HTMLParser(encoding="utf-8", remove_comments=True)


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("windows-1252", "replace")


def strip_html(page: str) -> str:
    root = etree.fromstring(page.encode(), PARSER)
    if root is None:
        return ""
    etree.strip_elements(root, "script", "style", with_tail=False)
    return " ".join(root.itertext())


def is_page(text: str) -> bool:
    return TAG.search(text, 0, SNIFFED_LENGTH) is not None


def has_http_headers(split: Split) -> bool:
    """Whether most documents are pages saved with the server's headers, judging by a sample."""
    texts = [decode(file.read_bytes()) for file in split.files[::100]]
    return sum(is_page(text) and bool(HEADERS.match(text)) for text in texts) > len(texts) / 2


def read_texts(split: Split, drop_headers: bool = False) -> Iterator[str]:
    for file in split.files:
        text = decode(file.read_bytes())
        if is_page(text):
            text = strip_html(HEADERS.sub("", text) if drop_headers else text)
        yield unicodedata.normalize("NFC", text)


def fit_sklearn(split: Split) -> Any:
    return make_pipeline(TfidfVectorizer(), LinearSVC()).fit(read_texts(split), split.labels)


def fit_tuned_sklearn(texts: Iterable[str], labels: list[str]) -> Any:
    pipeline = make_pipeline(
        TfidfVectorizer(sublinear_tf=True, ngram_range=(1, 2), min_df=2, token_pattern=r"\w+"),
        LinearSVC(class_weight="balanced"),
    )
    return pipeline.fit(texts, labels)


def write_for_fasttext(split: Split, file: Path) -> None:
    """Writes a line for each document: its label, and its words in lower case."""
    with file.open("w", encoding="utf-8") as out:
        for label, text in zip(split.labels, read_texts(split), strict=True):
            words = " ".join(WORD.findall(text.lower()))
            out.write(f"__label__{label.replace(' ', '_')} {words}\n")
