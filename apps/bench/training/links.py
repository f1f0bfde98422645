"""Fits the weights that choose links. `npm run bench -- train-links` runs it.

A row is the numbers of its manual and its round, a label from 0 to 1, how many links it stands
for, then the features.
"""

import json
import sys

import numpy
from scipy.optimize import minimize

PULL = 5
FOLDS = 3
ROUND_SIZE = 3
# More of the query in a link never counts against it. Only these may pull either way.
FREE = {"hasBody", "isChanges", "sourcesBySize"}


def round_starts(table: numpy.ndarray) -> numpy.ndarray:
    return numpy.flatnonzero(numpy.diff(table[:, 1], prepend=-1))


def fit(table: numpy.ndarray, names: list[str]) -> numpy.ndarray:
    """Makes the most of the share that a softmax over each round gives to the pages that answer."""
    labels, counts = table[:, 2] ** 2, table[:, 3]
    spread = numpy.maximum(table[:, 4:].std(axis=0), 0.15)
    features = table[:, 4:] / spread
    starts = round_starts(table)
    rounds = numpy.searchsorted(starts, numpy.arange(len(table)), side="right") - 1
    worth = numpy.maximum.reduceat(labels, starts)

    def loss(weights):
        scores = features @ weights
        odds = counts * numpy.exp(scores - numpy.maximum.reduceat(scores, starts)[rounds])
        total = numpy.add.reduceat(odds, starts)
        right = numpy.add.reduceat(odds * labels, starts) + 1e-12
        errors = worth[rounds] * odds * (1 / total[rounds] - labels / right[rounds])
        value = worth @ numpy.log(total / right) + PULL * weights @ weights
        return value, errors @ features + 2 * PULL * weights

    bounds = [(None if name in FREE else 0, None) for name in names]
    return minimize(loss, numpy.zeros(len(names)), jac=True, bounds=bounds, tol=1e-6).x / spread


def hit_rate(table: numpy.ndarray, scores: numpy.ndarray) -> float:
    """Of the rounds with a page that answers, the share that would have read one."""
    cuts = round_starts(table)[1:]
    rounds = zip(numpy.split(table[:, 2] == 1, cuts), numpy.split(scores, cuts))
    return numpy.mean([good[numpy.argsort(-own)[:ROUND_SIZE]].any() for good, own in rounds if good.any()])


def report(table: numpy.ndarray, names: list[str]) -> None:
    scores = numpy.zeros(len(table))
    for fold in range(FOLDS):
        held = table[:, 0] % FOLDS == fold
        scores[held] = table[held, 4:] @ fit(table[~held], names)
    print(f"An answer among a round's first {ROUND_SIZE} links, on manuals that the fit left out:")
    print(f"  by the model: {hit_rate(table, scores):.3f}")
    print(f"  by label and address alone: {hit_rate(table, table[:, 4 + names.index('heading')]):.3f}")


def main(source: str, target: str) -> None:
    with open(source) as file:
        given = json.load(file)
    table, names = numpy.array(given["table"]), given["names"]
    report(table, names)
    with open(target, "w") as file:
        json.dump(dict(zip(names, fit(table, names).round(3).tolist())), file, indent=2)
        file.write("\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
