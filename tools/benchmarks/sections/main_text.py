"""What `sang text` prints, against each page's known main text. F1 is over runs of four words on
articles and over words on wcxb-dev. The model was fitted on the development halves, so only the
held-out halves have targets."""

from collections.abc import Iterator

from benchmarks.bench import Bench
from benchmarks.gold_text import ARTICLES, HALVES, WCXB
from benchmarks.report import Row, Target

TITLE = "Main text of a page"

FORM = "{:.3f}"
TARGETS = {
    ARTICLES: Target(must=0.94, goal=0.97, form=FORM),
    WCXB: Target(must=0.82, goal=0.86, form=FORM),
}


def measure(bench: Bench) -> Iterator[Row]:
    for corpus, held_out_target in TARGETS.items():
        rows = bench.fresh().json("text", bench.root / corpus.name / "pages")
        found = {row["id"]: row["text"] for row in rows}
        for half, target in zip(HALVES, (Target(form=FORM), held_out_target), strict=True):
            pages = corpus.pages(bench.root, half)
            precision, recall, f1 = corpus.score(
                (found.get(str(page), ""), gold) for page, gold in pages.items()
            )
            figures = {
                "Pages": str(len(pages)),
                "Precision": FORM.format(precision),
                "Recall": FORM.format(recall),
            }
            yield Row(half, corpus.name, figures, f1, target)
