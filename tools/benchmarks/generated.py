"""Corpora of any size and shape, of made-up words whose frequencies follow Zipf's law."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

LATIN = ("bcdfghjklmnprstvz", "aeiou")
CYRILLIC = ("бвгджзклмнпрстф", "аеиоуя")
HAN = ("的一是不了人我在有他这中大来上国个到说们", "为子和你地出道也时年")

VOCABULARY = 200_000
OWN_WORDS = 200


def spelled(number: int, alphabet: tuple[str, str]) -> str:
    word = ""
    while not word or number:
        for letters in alphabet:
            number, place = divmod(number, len(letters))
            word += letters[place]
    return word


@dataclass(frozen=True)
class Shape:
    """One word in eight is among the 200 of the document's label, or one time in ten another's."""

    documents: int
    words: int = 40
    labels: int = 10
    alphabet: tuple[str, str] = LATIN

    def rows(self, seed: int = 0) -> tuple[list[str], list[str]]:
        chance = np.random.default_rng(seed)
        size = (self.documents, self.words)
        labels = chance.integers(self.labels, size=self.documents)
        topics = np.where(
            chance.random(size) < 0.1, chance.integers(self.labels, size=size), labels[:, None]
        )
        own = 1000 + topics * OWN_WORDS + chance.zipf(1.3, size) % OWN_WORDS
        numbers = np.where(chance.random(size) < 1 / 8, own, chance.zipf(1.15, size)) % VOCABULARY
        words = [spelled(number, self.alphabet) for number in range(VOCABULARY)]
        gap = "" if self.alphabet == HAN else " "
        texts = [gap.join(map(words.__getitem__, row.tolist())) for row in numbers]
        return texts, [f"topic-{label}" for label in labels.tolist()]


def write_records(file: Path, texts: list[str], labels: list[str]) -> Path:
    with file.open("w", encoding="utf-8") as out:
        for number, (text, label) in enumerate(zip(texts, labels, strict=True)):
            record = {"id": f"r{number}", "label": label, "text": text}
            out.write(json.dumps(record, ensure_ascii=False) + "\n")
    return file
