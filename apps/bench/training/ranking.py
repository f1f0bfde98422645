"""Fits one of the ranker's models. `npm run bench -- train-ranker` runs it.

A row is a question's number, its fold and its weight, then a label, then the features. For the two
passes, the label has a bit for each piece of the answer that the row holds.
"""

import json
import sys

import lightgbm
import numpy
from trees import flatten

COMMON = {"max_bin": 63, "num_threads": 2, "deterministic": True, "force_col_wise": True, "seed": 1, "verbose": -1}
PASS = {"num_leaves": 24, "max_depth": 7, "feature_fraction": 0.25, "min_sum_hessian_in_leaf": 3, "lambda_l2": 20}
MODELS = {
    "passages": PASS | {"num_iterations": 160, "learning_rate": 0.1},
    "units": PASS | {"num_iterations": 90, "learning_rate": 0.07},
    "confidence": {
        "num_iterations": 200,
        "learning_rate": 0.04,
        "num_leaves": 12,
        "feature_fraction": 0.3,
        "min_data_in_leaf": 40,
        "lambda_l2": 10,
    },
}
MOST_PIECES = 8
LINEAR_STEPS, LINEAR_PULL, LINEAR_SHARE = 90, 12, 0.75


def piece_loss(questions: numpy.ndarray, bits: numpy.ndarray, weights: numpy.ndarray):
    """A softmax over each question's rows. Each piece wants likelihood on any row that holds it."""
    questions = numpy.unique(questions, return_inverse=True)[1]
    holders = [numpy.flatnonzero(bits >> piece & 1) for piece in range(MOST_PIECES)]

    def objective(scores, _):
        odds = numpy.exp(scores.astype(numpy.float64))
        shares = odds / numpy.bincount(questions, odds)[questions]
        wanted = numpy.zeros(len(odds))
        for rows in holders:
            wanted[rows] += odds[rows] / numpy.bincount(questions[rows], odds[rows])[questions[rows]]
        wanted /= numpy.bincount(questions, wanted)[questions]
        return weights * (shares - wanted), weights * numpy.maximum(shares * (1 - shares), 1e-6)

    return objective


def yes_no_loss(labels: numpy.ndarray, weights: numpy.ndarray):
    def objective(scores, _):
        chances = 1 / (1 + numpy.exp(-scores))
        return weights * (chances - labels), weights * chances * (1 - chances)

    return objective


def fit_linear(features: numpy.ndarray, objective) -> tuple[numpy.ndarray, float]:
    """Adam, on centred features. A rare feature is scaled up as far as the floor on its spread allows."""
    centre, spread = features.mean(axis=0), numpy.maximum(features.std(axis=0), 0.12)
    scaled = (features - centre) / spread
    weights = numpy.zeros(len(centre), numpy.float32)
    drift = size = 0
    for step in range(1, LINEAR_STEPS + 1):
        gradient = objective(scaled @ weights, None)[0].astype(numpy.float32) @ scaled + LINEAR_PULL * weights
        drift, size = 0.8 * drift + 0.2 * gradient, 0.95 * size + 0.05 * gradient**2
        rate = 0.06 * (1 - step / (LINEAR_STEPS + 10))
        weights -= rate * drift / (1 - 0.8**step) / (numpy.sqrt(size / (1 - 0.95**step)) + 1e-8)
    weights = (weights * LINEAR_SHARE / spread).round(3)
    return weights, round(-float(weights @ centre), 3)


def fit(name: str, table: numpy.ndarray) -> tuple[numpy.ndarray, float, lightgbm.Booster]:
    """Weights carry smooth and rare signals further than trees do; the trees then fit what is left."""
    questions, _, weights, labels = table[:, :4].T.copy()
    features = table[:, 4:].copy()
    loss = yes_no_loss(labels, weights) if name == "confidence" else piece_loss(questions, labels.astype(int), weights)
    linear, bias = fit_linear(features, loss)
    start = features @ linear + bias
    settings = COMMON | MODELS[name] | {"objective": lambda scores, data: loss(scores + start, data)}
    return linear, bias, lightgbm.train(settings, lightgbm.Dataset(features, labels))


def read_table(path: str) -> tuple[list[str], numpy.ndarray]:
    with open(f"{path}.names.json") as file:
        names = json.load(file)
    return names, numpy.fromfile(f"{path}.f32", dtype=numpy.float32).reshape(-1, len(names) + 4)


def main(name: str, path: str, folds: str) -> None:
    _, table = read_table(path)
    # The last fold number matches no row, which gives the model that ships.
    fitted = [fit(name, table[table[:, 1] != fold]) for fold in range(int(folds) + 1)]
    models = [flatten(trees) | {"weights": [round(float(each), 3) for each in linear], "bias": bias} for linear, bias, trees in fitted]
    with open(f"{path}.json", "w") as file:
        json.dump(models, file)


if __name__ == "__main__":
    main(*sys.argv[1:])
