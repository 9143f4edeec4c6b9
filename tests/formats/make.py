#!/usr/bin/env python3
"""Adds to stored/ a fixture for each format version of the built sang that has none yet."""

import json
import shutil
import tempfile
from pathlib import Path

from samples import (
    PAGES,
    RECORDS,
    STORED,
    TABLE,
    VECTORIZER,
    predictions,
    run,
    terms_now,
    terms_version_of,
    version_of,
)

LEARNERS = {
    "text": "auto svm logistic perceptron nb cnb bnb centroid knn tree bayesnet mlp",
    "table": "auto logistic nb knn tree bayesnet mlp",
}


def make_databases(work):
    for name, text in PAGES.items():
        (work / "pages" / name).parent.mkdir(parents=True, exist_ok=True)
        (work / "pages" / name).write_text(text)
    (work / "notes.jsonl").write_text("".join(json.dumps(each) + "\n" for each in RECORDS))
    (work / "synonyms.txt").write_text("rice, paddy\n")
    (work / "crops.csv").write_text(TABLE)

    def text(*words):
        run(work, *words, "--db", "text.db")

    text("index", "pages", "--stem", "--synonyms", "synonyms.txt", "--label-case", "join")
    text("index", "notes.jsonl", "--text-field=body", "--label-field=topic", "--id-field=key")
    (work / "pages/farm/gone.txt").unlink()
    text("index", "pages")
    text("remove", "pages/football/removed.txt")
    text("label", "--rename", "football", "sport")
    text("label", "farm", "pages/unlabeled/barn.txt")
    text("cluster", "-k", 1)
    text("label", "--cluster", 1, "sport")
    text("train", "--learner", "nb", "--set", "alpha=2", "--max-df", "90%", "--select", 20)
    run(work, "index", "crops.csv", "--as", "table", "--ignore", "serial", "--db", "table.db")


def make_models(work, into):
    def export(name, database, *options):
        run(work, "train", *options, "--db", database)
        run(work, "export", "--model", into / name, "--include-documents", "--db", database)

    for kind, learners in LEARNERS.items():
        for learner in learners.split():
            small = ["--set", "hidden=4"] if learner == "mlp" else []
            export(f"{kind}-{learner}.sang", f"{kind}.db", "--learner", learner, *small)
    export("text-grams.sang", "text.db", "--char-ngrams", "yes", "--max-features", 30)
    run(work, "label", "farm", "--also", "sport", "pages/unlabeled/barn.txt", "--db", "text.db")
    export("text-several.sang", "text.db")
    answers = {model.name: predictions(work, model) for model in sorted(into.glob("*.sang"))}
    lines = (f"{json.dumps(name)}: {json.dumps(each)}" for name, each in answers.items())
    (into / "answers.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def keep(made, name):
    if not (STORED / name).exists():
        shutil.move(made, STORED / name)
        print("added", name)


def main(work):
    STORED.mkdir(exist_ok=True)
    make_databases(work)
    database = "database-" + (work / "text.db/SANG-DATABASE").read_text().split()[-1]
    for name in ("text.db", "table.db"):
        derived = shutil.ignore_patterns("*.snapshot", "train.options", "last.clusters")
        shutil.copytree(work / name, work / "database" / name, ignore=derived)
    keep(work / "database", database)
    for name, kind in (("train.options", "options"), ("last.clusters", "clusters")):
        made = shutil.copy(work / "text.db" / name, work)
        keep(made, f"{kind}-{version_of(Path(made))}")

    # Of the stored database, whose revision they record.
    copy = shutil.copytree(STORED / database / "text.db", work / "copy.db")
    (work / "snapshots").mkdir()
    for command, name in (("classify", "model.snapshot"), ("similar", "search.snapshot")):
        run(work, command, "--text", "rice", "--db", copy)
        shutil.copy(copy / name, work / "snapshots")
    keep(work / "snapshots", f"snapshots-{version_of(copy / 'model.snapshot')}")

    (work / "models").mkdir()
    make_models(work, work / "models")
    model = work / "models/text-auto.sang"
    terms = json.dumps(terms_now(work), ensure_ascii=False, indent=1)
    (work / "terms").write_text(terms + "\n")
    keep(work / "terms", f"terms-{terms_version_of(model)}.json")
    keep(work / "models", f"models-{version_of(model)}")

    run(work, "fit", "vectorizer", "rice harvest", "rice corn", "bóng đá", program=VECTORIZER)
    keep(work / "vectorizer", f"vectorizer-{version_of(work / 'vectorizer')}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="sang-fixtures-") as name:
        main(Path(name))
