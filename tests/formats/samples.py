"""The model-written documents that the fixtures are made of, and how to ask about them."""

import json
import os
import struct
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
STORED = HERE / "stored"
PROGRAM = os.environ.get("SANG_PROGRAM", ROOT / "build/sang")
VECTORIZER = os.environ.get("SANG_VECTORIZER", ROOT / "build/tests/vectorizer_fixture")

PAGES = {
    "farm/rice.html": "<link rel=canonical href='https://example.org/rice'><title>Rice</title>"
    "<nav>Menu</nav><h1>The harvest</h1><p>Farmers harvest <a href='corn.txt'>paddy</a>.</p>",
    "farm/corn.txt": "corn harvest, rice fields",
    "farm/lúa.txt": "nông dân gặt lúa",
    "farm/gone.txt": "oats",
    "football/final.txt": "goal wins match",
    "football/cup.txt": "team scores goal",
    "football/bóng.txt": "bóng đá hoà",
    "football/removed.txt": "offside",
    "unlabeled/barn.txt": "rice barn",
    "unlabeled/keeper.txt": "goal keeper",
}
RECORDS = [
    {"key": "r1", "topic": "farm", "body": "rice harvest", "note": "from the fields"},
    {"key": "r2", "topic": "football", "body": "match goal", "note": "from the stands"},
]
TABLE = "serial,rain,soil,crop\n" + "".join(
    f"{n},{80 + n},clay,rice\n{n + 10},{20 + n},sand,corn\n" for n in range(6)
)
TEXT_QUERY = ["--text", "rice harvest", "--text", "goal match", "--text", "bong da"]
TABLE_QUERY = [HERE / "query.csv"]


def run(folder, *words, code=0, program=PROGRAM):
    environment = {k: v for k, v in os.environ.items() if not k.startswith("SANG_")}
    done = subprocess.run(
        [program, *map(str, words)], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == code, (words, done.stderr)
    return done


def results(folder, *words, **more):
    return [json.loads(line) for line in run(folder, *words, "--json", **more).stdout.splitlines()]


def version_of(path, offset=8):
    return struct.unpack_from("<I", path.read_bytes(), offset)[0]


def terms_version_of(model):
    return version_of(model, offset=12)


def predictions(folder, model):
    """For each query, the probability of each label."""
    query = TABLE_QUERY if model.name.startswith("table") else TEXT_QUERY
    return [
        {each["label"]: each["probability"] for each in result["labels"]}
        for result in results(folder, "classify", "--model", model, *query)
    ]


def terms_now(folder):
    """What is made of terms.txt, and the stoplists that it is made with."""
    lines = (HERE / "terms.txt").read_text().splitlines()
    texts = [word for line in lines for word in ("--text", line)]
    found = {
        " ".join(["terms", *options]): [
            "|".join(each["terms"]) for each in results(folder, "text", *texts, *options)
        ]
        for options in ([], ["--stem"])
    }
    for path in sorted(ROOT.glob("stopwords/*.txt")):
        words = (line.partition("#")[0].strip() for line in path.read_text().splitlines())
        found[path.name] = "|".join(sorted(filter(None, words)))
    return found
