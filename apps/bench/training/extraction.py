"""Fits one pass of the main-content model. `npm run bench -- train-extraction` runs it."""

import json
import sys

import lightgbm
import numpy
from trees import flatten

COMMON = {
    "objective": "cross_entropy",
    "feature_fraction": 0.3,
    "min_data_in_leaf": 100,
    "lambda_l2": 100,
    "max_bin": 63,
    "num_threads": 1,
    "deterministic": True,
    "force_col_wise": True,
    "seed": 1,
    "verbose": -1,
}

# Every tree is paid for on every block of every page, so there are few and they are small.
PASSES = {
    "first": {"num_iterations": 70, "learning_rate": 0.14, "num_leaves": 31, "max_depth": 7},
    "second": {"num_iterations": 70, "learning_rate": 0.08, "num_leaves": 31, "max_depth": 7},
}


def main(name: str, source: str, width: str, target: str) -> None:
    table = numpy.fromfile(source, dtype=numpy.float32).reshape(-1, int(width))
    folds, labels, weights = table[:, 0], table[:, 1], table[:, 2]
    features = numpy.ascontiguousarray(table[:, 3:])
    settings = COMMON | PASSES[name]
    data = lightgbm.Dataset(features, labels, weight=weights / weights.mean(), params=settings)
    # The last fold number matches no row, which gives the model that ships.
    subsets = [numpy.flatnonzero(folds != fold) for fold in range(int(folds.max()) + 2)]
    forests = [flatten(lightgbm.train(settings, data.subset(rows.tolist()))) for rows in subsets]
    with open(target, "w") as file:
        json.dump(forests, file)


if __name__ == "__main__":
    main(*sys.argv[1:])
