"""The arithmetic of many machines, beside that of one."""

import pytest
from documents import SAMPLE, bare, made_up, real_corpus, sample_pages
from in_process import Executors, accuracy, similar, train, train_alone
from one_machine import neighbors

import sang


@pytest.mark.parametrize("shards", [1, 3, 70])
@pytest.mark.parametrize("learner", ["nb", "cnb", "bnb", "centroid"])
def test_counting_learners_give_the_same_model_file(learner, shards):
    texts, labels = sample_pages()
    ours, _ = train(texts, labels, shards, learner=learner, tune=False)
    assert ours.to_bytes() == train_alone(texts, labels, learner=learner, tune=False)[0].to_bytes()


@pytest.mark.parametrize(
    "options",
    [
        {"max_features": 777},  # It falls among terms of equal frequency.
        {"min_df": 2, "max_df": 0.3, "weighting": "tfidf", "idf": "plain"},
        {"pairs": False, "normalize": False},
        {"stemmer": "english", "stopwords": "none", "whole_page": True},
        {"settings": {"priors": "data", "alpha": 0.5}},
    ],
)
def test_options_mean_what_they_do_on_one_machine(options):
    texts, labels = sample_pages()
    options = {"learner": "nb", "tune": False, **options}
    ours, _ = train(texts, labels, 11, **options)
    assert ours.to_bytes() == train_alone(texts, labels, **options)[0].to_bytes()


def test_character_ngrams_are_counted_over_all_shards():
    texts, labels = made_up(300)
    options = {"learner": "nb", "tune": False, "char_ngrams": True}
    ours, _ = train(texts, labels, 3, **options)
    assert ours.to_bytes() == train_alone(texts, labels, **options)[0].to_bytes()


def test_tuning_picks_the_same_and_labels_span_several_blocks():
    texts, labels = made_up(1500, labels=37)
    ours, report = train(texts, labels, 3, learner="nb")
    theirs, their_report = train_alone(texts, labels, learner="nb")
    assert report["picked"]
    assert {**report, "seconds": 0} == {**their_report, "seconds": 0}
    assert ours.to_bytes() == theirs.to_bytes()


def test_the_model_does_not_depend_on_how_the_rows_came():
    texts, labels = made_up(600)
    one, _ = train(texts, labels, parts=1)
    other, _ = train(texts[::-1], labels[::-1], parts=13)
    assert one.to_bytes() == other.to_bytes()


@pytest.mark.parametrize("shards", [2, 20])
@pytest.mark.parametrize("learner", ["auto", "svm", "logistic"])
def test_linear_learners_come_near_one_machines_probabilities(learner, shards):
    (texts, labels), (new, _) = made_up(2000), made_up(500, seed=1)
    ours, _ = train(texts, labels, shards, learner=learner, tune=False)
    theirs, _ = train_alone(texts, labels, learner=learner, tune=False)
    assert abs(ours.probabilities(new, 1)[0] - theirs.probabilities(new, 1)[0]).mean() < 0.01


@pytest.mark.parametrize("shards", [2, 16])
def test_the_default_learner_is_within_half_a_point_on_real_text(shards):
    training, test = real_corpus("ohsumed")
    alone = accuracy(train_alone(*training)[0], *test)
    assert accuracy(train(*training, shards)[0], *test) >= alone - 0.005


def test_a_small_sample_keeps_rare_labels_and_the_fit_still_sees_every_row():
    texts, labels = made_up(3000)
    texts, labels = [*texts, "okapi zebra"], [*labels, 9]
    options = {"learner": "nb", "tune": False, "min_df": 1}
    ours, report = train(texts, labels, 4, sample=300, **options)
    theirs, their_report = train_alone(texts, labels, **options)
    new = [*made_up(500, seed=1)[0], "okapi zebra"]
    assert list(ours.probabilities(new, 1)[1]) == list(theirs.probabilities(new, 1)[1])
    assert report["held_out_accuracy"] < their_report["held_out_accuracy"]


def test_what_the_driver_gathers_does_not_grow_with_the_corpus():
    def most_gathered(count):
        executors = Executors()
        train(*made_up(count), 2, 200, executors=executors, max_features=2000, tune=False)
        return max(executors.collected)

    assert most_gathered(16000) < 1.2 * most_gathered(2000)


def test_unreadable_documents_are_skipped_with_a_warning():
    texts, labels = made_up(40)
    with pytest.warns(sang.SkipWarning, match="2 documents"):
        _, report = train([*texts, b"\x89PNG\r\n\x1a\n\0\0", bytes(range(256))], [*labels, 0, 1])
    assert report["documents"] == 40


@pytest.mark.parametrize(
    ("texts", "labels", "options", "message"),
    [
        ([], [], {}, "no labels"),
        (["cat", "dog"], ["a", "a"], {}, r"one label \(a\)"),
        (["?", ""], ["a", "b"], {}, "no words"),
        (["cat", "dog"], ["a", "b"], {"min_df": 5}, "thresholds leave none"),
        (["cat", "dog"], ["a", "b"], {"learner": "knn"}, "knn needs .* auto, svm"),
        (["cat", "dog"], ["a", "b"], {"semi": "em"}, "semi needs"),
    ],
)
def test_what_cannot_be_learned_is_refused_with_its_cause(texts, labels, options, message):
    with pytest.raises(sang.Error, match=message):
        train(texts, labels, **options)


def numbered(texts):
    return {f"{number:03}": text for number, text in enumerate(texts)}


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"metric": "euclidean", "max_features": 500},
        {"metric": "minkowski:1", "normalize": False},
        {"min_score": 0.05, "min_df": 2, "pairs": False},
    ],
)
@pytest.mark.parametrize("shards", [2, 19])
def test_neighbors_are_those_of_one_database(tmp_path, options, shards):
    documents = numbered([*sample_pages()[0], b""])
    ours = similar(documents, shards=shards, **options)
    assert ours == neighbors(tmp_path, documents, **options) != []


def test_new_queries_are_read_as_one_database_reads_them(tmp_path):
    documents = numbered(sample_pages()[0])
    pages = [file.read_bytes() for file in sorted((SAMPLE / "new").iterdir())]
    queries = numbered([*pages, *(bare(page.decode(errors="ignore")).encode() for page in pages)])
    assert similar(documents, queries, 5) == neighbors(tmp_path, documents, queries) != []


def test_a_stored_query_is_not_its_own_neighbor_but_its_copy_is():
    documents = {"a": "red fox", "b": "red fox", "c": "red hen"}
    assert [row[1] for row in similar(documents, {"a": "red fox"})] == ["b", "c"]
    assert [row[1] for row in similar(documents, {"a": "red fox den"})] == ["a", "b", "c"]


def test_nothing_to_search_gives_no_neighbors():
    assert similar({}) == similar({}, {"a": "fox"}) == similar({"a": "fox"}, {}) == []
