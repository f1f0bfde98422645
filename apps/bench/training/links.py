"""Fits the model that chooses links. `npm run bench -- train-links` runs it.

A row is the number of its manual, a label from 0 to 1 and a weight, then the features.
"""

import json
import sys

import lightgbm
import numpy
from scipy.optimize import minimize
from scipy.special import expit
from trees import flatten

TREES = {
    "objective": "cross_entropy",
    "num_iterations": 80,
    "learning_rate": 0.05,
    "num_leaves": 10,
    "feature_fraction": 0.4,
    "min_sum_hessian_in_leaf": 8,
    "lambda_l2": 20,
    "max_bin": 63,
    "num_threads": 1,
    "deterministic": True,
    "seed": 1,
    "verbose": -1,
}
PULL = 15


def fit(table: numpy.ndarray) -> tuple[numpy.ndarray, float, lightgbm.Booster]:
    """A logistic regression, then trees for what it leaves."""
    labels, weights, features = table[:, 1], table[:, 2], table[:, 3:]
    centre, spread = features.mean(axis=0), numpy.maximum(features.std(axis=0), 0.15)
    scaled = (features - centre) / spread

    def loss(fitted):
        scores = scaled @ fitted[1:] + fitted[0]
        errors = weights * (expit(scores) - labels)
        value = weights @ (numpy.logaddexp(0, scores) - labels * scores) + PULL * fitted[1:] @ fitted[1:]
        return value, numpy.append(errors.sum(), errors @ scaled + 2 * PULL * fitted[1:])

    fitted = minimize(loss, numpy.zeros(len(centre) + 1), jac=True, method="L-BFGS-B").x
    linear = (fitted[1:] / spread).round(3)
    bias = round(float(fitted[0] - linear @ centre), 3)
    rows = lightgbm.Dataset(features, labels, weight=weights, init_score=features @ linear + bias)
    return linear, bias, lightgbm.train(TREES, rows)


def main(source: str, target: str) -> None:
    with open(source) as file:
        given = json.load(file)
    linear, bias, trees = fit(numpy.array(given["table"]))
    model = {"names": given["names"], "weights": linear.tolist(), "bias": bias} | flatten(trees)
    with open(target, "w") as file:
        json.dump(model, file, separators=(",", ":"))


if __name__ == "__main__":
    main(*sys.argv[1:])
