"""Fits one of the ranker's three networks. `npm run bench -- train-ranker` runs it."""

import json
import os
import re
import sys

# The matrices are too small to gain from threads.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy
from network import Network, Question, Settings

SETTINGS = {
    "passages": Settings(),
    "units": Settings(),
    "confidence": Settings(epochs=14, feature_dropout=0.2, odds_of_none=1),
}
# In some sets the answering page is the short one, so the confidence sees nothing that tells a page's length.
UNSEEN = {"confidence": "^(total|rarity|inLabels|sectionLength|place|placeInPage|depth|pageTopical|inPage|rareInPage|rank)$"}
# The share of answerable questions that may be called weak.
FALSE_ALARMS = 0.08


def read_questions(path: str, without: str | None) -> tuple[dict[str, list[str]], list[Question]]:
    """The file holds each question's terms, then each of its rows: its label, features and matches."""
    with open(f"{path}.index.json") as file:
        index = json.load(file)
    names = index["names"]
    kept = {kind: [at for at, name in enumerate(all) if not (without and re.search(without, name))] for kind, all in names.items()}
    width = len(names["features"]) + 1
    questions = []
    with open(f"{path}.f32", "rb") as file:
        read = lambda rows, columns: numpy.fromfile(file, numpy.float32, rows * columns).reshape(rows, columns)
        for each in index["questions"]:
            terms = read(each["terms"], len(names["terms"]))
            rows = read(each["rows"], width + len(terms) * len(names["matches"]))
            matches = rows[:, width:].reshape(len(rows), len(terms), -1)
            parts = terms, rows[:, 1:width], matches
            chosen = [part.take(kept[kind], axis=-1) for kind, part in zip(("terms", "features", "matches"), parts)]
            questions.append(Question(each["set"], each["fold"], each["weight"], *chosen, rows[:, 0].astype(int)))
    return {kind: [names[kind][at] for at in places] for kind, places in kept.items()}, questions


def false_alarm_shift(networks: list[Network], questions: list[Question]) -> float:
    """What to add to the log odds, so that the wanted share of answerable questions is under even odds, out of fold."""
    answerable = [each for each in questions if each.pieces.any()]
    odds = [numpy.logaddexp.reduce(networks[each.fold].scores(each)) for each in answerable]
    return -float(numpy.quantile(odds, FALSE_ALARMS))


def main(name: str, path: str, folds: str) -> None:
    names, questions = read_questions(path, UNSEEN.get(name))
    # The last fold number matches no question, which gives the network that ships.
    networks = [
        Network([each for each in questions if each.fold != fold and each.weight > 0], SETTINGS[name])
        for fold in range(int(folds) + 1)
    ]
    shift = false_alarm_shift(networks, questions) if name == "confidence" else 0
    with open(f"{path}.json", "w") as file:
        json.dump([network.exported(names, shift) for network in networks], file)


if __name__ == "__main__":
    main(*sys.argv[1:])
