"""The ranker's network, and how it is fitted. packages/rank/src/scoring/network.ts evaluates it."""

from dataclasses import dataclass

import autograd.numpy as traced
import numpy
from autograd import make_vjp
from autograd.extend import defvjp, primitive

TERM_UNITS, GATE_UNITS, ROW_UNITS = 24, 12, 48
# The terms' mean varies less than the standardised features do.
POOLED_SCALE = 3
BATCH, RATE, WARM_UP = 24, 0.005, 30
MOST_PIECES = 8
# At 1, likelihood on any one row that holds a piece would do. Below it, every such row is wanted.
FOCUS = 0.5
# A rare feature is scaled up only as far as this allows.
LEAST_SPREAD = 0.12


@dataclass
class Question:
    set: str
    fold: int
    weight: float
    terms: numpy.ndarray  # term, feature
    features: numpy.ndarray  # row, feature
    matches: numpy.ndarray  # row, term, place
    pieces: numpy.ndarray  # For each row, a bit for each piece of the answer that it holds.


@dataclass
class Settings:
    epochs: int = 10
    decay: float = 0.4
    feature_dropout: float = 0.08
    unit_dropout: float = 0.25
    # The odds that no row answers, against which the rows' own are measured.
    odds_of_none: float = 0


# Each of these four is numpy's own operation, with a faster derivative than autograd finds.
relu = primitive(lambda x: numpy.maximum(x, 0))
defvjp(relu, lambda result, _: lambda g: g * (result > 0))
repeat = primitive(lambda x, counts: numpy.repeat(x, counts, axis=0))
defvjp(repeat, lambda _, x, counts: lambda g: numpy.add.reduceat(g, counts.cumsum() - counts, axis=0))
flat = lambda x: x.reshape(-1, x.shape[-1])
times = primitive(lambda x, w: (flat(x) @ w).reshape(*x.shape[:-1], -1))
defvjp(times, lambda _, x, w: lambda g: (flat(g) @ w.T).reshape(x.shape), lambda _, x, w: lambda g: flat(x).T @ flat(g))
mean_by = primitive(lambda shares, x: (shares[:, None] @ x)[:, 0])
defvjp(mean_by, lambda _, s, x: lambda g: (x @ g[..., None])[..., 0], lambda _, s, x: lambda g: s[..., None] * g[:, None])


class Scale:
    def __init__(self, values: numpy.ndarray):
        self.centre, self.spread = values.mean(axis=0), numpy.maximum(values.std(axis=0), LEAST_SPREAD)

    def __call__(self, values: numpy.ndarray) -> numpy.ndarray:
        return (values - self.centre) / self.spread


class Batch:
    """Some questions' rows, one after another. Their terms are padded to one number."""

    def __init__(self, questions: list[Question], term_scale: Scale, row_scale: Scale):
        most = max(len(each.terms) for each in questions)
        pad = lambda x, axis: numpy.pad(x, [(0, most - size if at == axis else 0) for at, size in enumerate(x.shape)])
        self.terms = numpy.stack([pad(term_scale(each.terms), 0) for each in questions])
        self.is_term = numpy.stack([pad(numpy.ones(len(each.terms), numpy.float32), 0) for each in questions])
        self.features = row_scale(numpy.concatenate([each.features for each in questions]))
        self.matches = numpy.concatenate([pad(each.matches, 1) for each in questions])
        self.counts = numpy.array([len(each.pieces) for each in questions])
        self.owners = numpy.repeat(numpy.arange(len(questions)), self.counts)
        self.weights = numpy.array([each.weight for each in questions])[self.owners]
        pieces = numpy.concatenate([each.pieces for each in questions])
        self.holders = [numpy.flatnonzero(pieces >> piece & 1) for piece in range(MOST_PIECES)]

    def slope(self, scores: numpy.ndarray, odds_of_none: float) -> numpy.ndarray:
        """Of a softmax over each question's rows. Each piece wants likelihood on the rows that hold it."""
        odds = numpy.exp(scores.astype(numpy.float64))
        totals = lambda values, owners: numpy.bincount(owners, values)[owners]
        wanted = numpy.zeros(len(odds))
        for rows in self.holders:
            wanted[rows] += odds[rows] ** FOCUS / totals(odds[rows] ** FOCUS, self.owners[rows])
        wanted /= numpy.maximum(totals(wanted, self.owners), 1e-9)
        shares = odds / (totals(odds, self.owners) + odds_of_none)
        return (self.weights * (shares - wanted)).astype(numpy.float32)


class Network:
    def __init__(self, questions: list[Question], settings: Settings, seed: int = 1):
        self.random = numpy.random.default_rng(seed)
        self.term_scale = Scale(numpy.concatenate([each.terms for each in questions]))
        self.row_scale = Scale(numpy.concatenate([each.features for each in questions]))
        inputs = TERM_UNITS + len(self.row_scale.centre)
        self.weights = {
            "terms": self.drawn(len(self.term_scale.centre), TERM_UNITS + GATE_UNITS, 0.3),
            "term_bias": self.drawn(1, TERM_UNITS + GATE_UNITS, 0),
            "gate": self.drawn(GATE_UNITS, 1, 0.3),
            "matches": self.drawn(questions[0].matches.shape[2], TERM_UNITS, 1.5),
            "hidden": self.drawn(inputs, ROW_UNITS, 0.6),
            "bias": self.drawn(1, ROW_UNITS, 0),
            "output": self.drawn(ROW_UNITS, 1, 0.3),
            "direct": self.drawn(inputs, 1, 0),
        }
        self.fit(questions, settings)

    def drawn(self, inputs: int, outputs: int, size: float) -> numpy.ndarray:
        return self.random.standard_normal((inputs, outputs), numpy.float32) * (size / inputs**0.5)

    def dropped(self, values, share: float):
        return values * ((self.random.random(values.shape, numpy.float32) >= share) / numpy.float32(1 - share))

    def forward(self, weights: dict, batch: Batch, feature_dropout: float = 0, unit_dropout: float = 0):
        terms = times(batch.terms, weights["terms"]) + weights["term_bias"]
        gates = traced.exp(times(relu(terms[..., TERM_UNITS:]), weights["gate"])[..., 0]) * batch.is_term
        shares = repeat(gates / traced.sum(gates, axis=1, keepdims=True), batch.counts)
        found = relu(times(batch.matches, weights["matches"]) + repeat(terms[..., :TERM_UNITS], batch.counts))
        pooled = mean_by(shares, found) * POOLED_SCALE
        inputs = traced.concatenate([pooled, self.dropped(batch.features, feature_dropout)], axis=1)
        units = self.dropped(relu(times(inputs, weights["hidden"]) + weights["bias"]), unit_dropout)
        return (times(units, weights["output"]) + times(inputs, weights["direct"]))[:, 0]

    def fit(self, questions: list[Question], settings: Settings) -> None:
        """AdamW. Questions with about as many terms share a batch, which saves padding."""
        ordered = sorted(questions, key=lambda each: len(each.terms) + 2.5 * self.random.random())
        batches = [
            Batch(ordered[at : at + BATCH], self.term_scale, self.row_scale) for at in range(0, len(ordered), BATCH)
        ]
        order = numpy.concatenate([self.random.permutation(len(batches)) for _ in range(settings.epochs)])
        drift, size = dict.fromkeys(self.weights, 0), dict.fromkeys(self.weights, 0)
        for step, at in enumerate(order, 1):
            backward, scores = make_vjp(self.forward)(
                self.weights, batches[at], settings.feature_dropout, settings.unit_dropout
            )
            rate = RATE * min(1, step / WARM_UP) * (1 - step / (len(order) + 1))
            for name, slope in backward(batches[at].slope(scores, settings.odds_of_none)).items():
                drift[name], size[name] = 0.9 * drift[name] + 0.1 * slope, 0.99 * size[name] + 0.01 * slope**2
                move = drift[name] / (1 - 0.9**step) / (numpy.sqrt(size[name] / (1 - 0.99**step)) + 1e-8)
                self.weights[name] -= rate * (move + settings.decay * self.weights[name])

    def scores(self, question: Question) -> numpy.ndarray:
        return self.forward(self.weights, Batch([question], self.term_scale, self.row_scale))

    def exported(self, names: dict[str, list[str]], shift: float = 0) -> dict:
        """As NetworkData, for features that are not standardised."""
        weights = self.weights
        rounded = lambda values: values.astype(float).round(4).tolist()
        named = lambda kind, values: dict(zip(names[kind], rounded(values)))
        terms = weights["terms"] / self.term_scale.spread[:, None]
        hidden = numpy.hstack([weights["hidden"], weights["direct"]])
        features = hidden[TERM_UNITS:] / self.row_scale.spread[:, None]
        return {
            "terms": named("terms", terms),
            "termBias": rounded(weights["term_bias"][0] - self.term_scale.centre @ terms),
            "gate": rounded(weights["gate"][:, 0]),
            "matches": named("matches", weights["matches"]),
            "pooled": rounded(hidden[:TERM_UNITS] * POOLED_SCALE),
            "features": named("features", features),
            "bias": rounded(numpy.append(weights["bias"], shift) - self.row_scale.centre @ features),
            "output": rounded(weights["output"][:, 0]),
        }
