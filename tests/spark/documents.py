"""Labeled texts for the tests."""

import os
import random
import unicodedata
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "corpora/sample"


def read_folder(folder):
    files = sorted(file for file in folder.glob("*/*") if file.parent.name != "unlabeled")
    return [file.read_bytes() for file in files], [file.parent.name for file in files]


def real_corpus(name):
    """Its training part and its test part."""
    folder = Path(os.environ.get("SANG_DATA", "nowhere")) / name
    if not folder.is_dir():
        pytest.skip(f"SANG_DATA has no {name}")
    return read_folder(folder / "train"), read_folder(folder / "test")


def bare(text):
    letters = unicodedata.normalize("NFD", text.replace("đ", "d").replace("Đ", "D"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def sample_pages():
    """The sample, with every fifth page also typed without diacritics, and one copy."""
    pages, labels = read_folder(SAMPLE / "pages")
    typed = [bare(page.decode(errors="ignore")).encode() for page in pages[::5]]
    return [*pages, *typed, pages[1]], [*labels, *labels[::5], labels[1]]


def made_up(count, labels=4, seed=0):
    """Texts whose words are a little likelier in their own topic. They come sorted by label."""
    draw = random.Random(seed)
    names = sorted(number % labels for number in range(count))

    def word(label):
        number = int(3000 ** draw.random())
        number = number // labels * labels + label if draw.random() < 0.25 else number
        return "w" + "".join(chr(97 + int(digit)) for digit in str(number)) + "x"

    return [" ".join(word(label) for _ in range(40)) for label in names], names
