"""Every command and learner, as each interface calls it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.serving import Server

LEARNERS = "svm logistic perceptron nb cnb bnb centroid knn tree bayesnet mlp".split()  # noqa: SIM905
ONE_MORE, AFTER_THAT = "index one more", "similar, after that"
QUERIES = ("classify", "similar", "text")
# These build what later ones need.
NEEDED = ("index", "train", "info", AFTER_THAT)
POSTS = {"index": "documents", "cluster": "clusters"} | {
    name: name for name in ("classify", "similar", "text", "rules", "review", "train", "eval")
}


@dataclass(frozen=True)
class Job:
    command: str
    keys: Mapping[str, object] = field(default_factory=dict)
    values: tuple[str, ...] = ()

    def words(self) -> list[str]:
        words = [self.command, *self.values]
        for key, value in self.keys.items():
            words.append("-k" if key == "k" else "--" + key.replace("_", "-"))
            words += [] if value is True else [str(value)]
        return words

    def in_python(self, database: Any) -> None:
        keys = {"texts" if key == "text" else key: value for key, value in self.keys.items()}
        if isinstance(keys.get("texts"), str):
            keys["texts"] = [keys["texts"]]
        getattr(database, self.command)(*self.values, **keys)

    def has_route(self) -> bool:
        """The server reads and writes no file of the caller's choosing."""
        return self.command not in ("export", "check") and not (
            self.command == "index" and self.values
        )

    def over_http(self, server: Server) -> None:
        if self.command in POSTS:
            wait = {"wait": True} if self.command in ("train", "eval") else {}
            server.call(f"/api/{POSTS[self.command]}", {**self.keys, **wait})
        elif self.command == "label":
            server.call("/api/labels", dict(zip(("label", "id"), self.values, strict=True)))
        elif self.command == "info":
            server.call("/api/info")
        else:
            method = "DELETE" if self.command == "remove" else "GET"
            server.call("/".join(("/api/documents", *self.values)), self.keys, method)


def jobs(records: Path, text: str, scratch: Path) -> dict[str, Job]:
    """In an order in which each finds what it needs."""
    return {
        "index": Job("index", values=(str(records),)),
        "index again": Job("index", values=(str(records),)),
        "train": Job("train"),
        "classify": Job("classify", {"text": text}),
        "info": Job("info"),
        "similar": Job("similar", {"text": text}),
        "text": Job("text", {"text": text}),
        "list": Job("list"),
        "list --search": Job("list", {"search": text}),
        "show": Job("show", values=("r1",)),
        "export --model": Job("export", {"model": scratch / "out.sang"}),
        "export --documents": Job("export", {"documents": scratch / "out.jsonl"}),
        "cluster -k 10": Job("cluster", {"k": 10}),
        "rules": Job("rules", {"max_items": 2}),
        "eval --split 80": Job("eval", {"split": 80}),
        "review --errors": Job("review", {"errors": True}),
        "review --duplicates": Job("review", {"duplicates": True}),
        "check": Job("check"),
        ONE_MORE: Job("index", {"text": "one more " + text, "unlabeled": True}),
        AFTER_THAT: Job("similar", {"text": "one more"}),
        "review --next 25": Job("review", {"next": 25}),
        **{f"train {name}": Job("train", {"learner": name, "no_tune": True}) for name in LEARNERS},
        "label": Job("label", values=("topic-1", "r1")),
        "remove": Job("remove", values=("r2",)),
    }
