"""What `sang similar` answers."""

import sang


def neighbors(folder, documents, queries=None, k=5, **options):
    """Takes dictionaries from id to bytes. Gives (query, id, rank, value), sorted."""
    for name, texts in (("stored", documents), ("asking", queries or {})):
        (folder / name).mkdir()
        for each, text in texts.items():
            (folder / name / str(each)).write_bytes(text)
    database = sang.Database(folder / "sang.db")
    database.index(folder / "stored", unlabeled=True)
    asked = [folder / "asking"] if queries else []
    ranked = {}
    for found in database.similar(*asked, all=not queries, k=k, **options):
        query, neighbor = (found[key].rpartition("/")[2] for key in ("query", "id"))
        rows = ranked.setdefault(query, [])
        rows.append((query, neighbor, len(rows) + 1, found.get("score", found.get("distance"))))
    return [row for query in sorted(ranked) for row in ranked[query]]
