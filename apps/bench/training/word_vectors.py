"""Distils static word vectors from a sentence model. `npm run bench -- word-vectors` runs it.

Each word starts as the model's embedding of that word alone. The vectors are then fitted so that
their sum over a sentence points where the model's embedding of the sentence does, which also makes
the vectors of telling words long and those of filler short.
"""

import base64
import collections
import json
import re
import sys

import numpy
import onnxruntime
import scipy.sparse
from tokenizers import Tokenizer

WORDS = 36_000
DIMENSIONS = 128
# How hard a vector is pulled back to where it started. Rare words hardly move.
PULL = 0.6
# As in packages/rank/src/meaning/vocabulary.ts.
WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def words_of(text: str) -> list[str]:
    return [word.lower() for word in WORD.findall(text)]


def unit(rows: numpy.ndarray) -> numpy.ndarray:
    return rows / (numpy.linalg.norm(rows, axis=1, keepdims=True) + 1e-9)


def embed(model: str, texts: list[str]) -> numpy.ndarray:
    """Texts of one length share a batch, so that none is padded."""
    tokenizer = Tokenizer.from_file(f"{model}/tokenizer.json")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(f"{model}/onnx/model_quantized.onnx", options)
    by_length = collections.defaultdict(list)
    for place, text in enumerate(texts):
        ids = [each for each in tokenizer.encode(text).ids if each]
        by_length[len(ids)].append((place, ids))
    result = numpy.zeros((len(texts), 384), numpy.float32)
    for group in by_length.values():
        for start in range(0, len(group), 32):
            places, rows = zip(*group[start : start + 32])
            ids = numpy.array(rows)
            inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            result[list(places)] = session.run(None, inputs)[0].mean(axis=1)
    return unit(result)


def choose_words(model: str, counts: collections.Counter) -> list[str]:
    """The model's own whole words, then the commonest others."""
    with open(f"{model}/tokenizer.json") as file:
        known = [word for word in json.load(file)["model"]["vocab"] if re.fullmatch("[a-z]+", word)]
    others = [word for word, _ in counts.most_common() if len(word) < 20]
    return sorted(list(dict.fromkeys(known + others))[:WORDS])


def bags_of(sentences: list[str], words: list[str]) -> scipy.sparse.csr_matrix:
    place = {word: at for at, word in enumerate(words)}
    cells = {(row, place[w]) for row, text in enumerate(sentences) for w in words_of(text) if w in place}
    ones = numpy.ones(len(cells), numpy.float32)
    return scipy.sparse.csr_matrix((ones, tuple(zip(*cells))), (len(sentences), len(words)))


def ridge(bags: scipy.sparse.csr_matrix, targets: numpy.ndarray, start: numpy.ndarray) -> numpy.ndarray:
    """Preconditioned conjugate gradients, on all dimensions at once."""
    diagonal = numpy.asarray(bags.power(2).sum(axis=0)).T + PULL
    solution, residual = start.copy(), bags.T @ (targets - bags @ start)
    direction, fit = residual / diagonal, (residual**2 / diagonal).sum(axis=0)
    for _ in range(30):
        moved = bags.T @ (bags @ direction) + PULL * direction
        step = fit / (direction * moved).sum(axis=0)
        solution += step * direction
        residual -= step * moved
        fit, last = (residual**2 / diagonal).sum(axis=0), fit
        direction = residual / diagonal + fit / last * direction
    return solution


def distil(bags: scipy.sparse.csr_matrix, alone: numpy.ndarray, whole: numpy.ndarray) -> numpy.ndarray:
    alone, whole = alone - alone.mean(axis=0), whole - whole.mean(axis=0)
    spread = whole.T @ whole / len(whole) + alone.T @ alone / len(alone)
    axes = numpy.linalg.eigh(spread)[1][:, -DIMENSIONS:]
    share = numpy.asarray(bags.mean(axis=0)).T
    start = unit(alone @ axes) * (0.01 / (0.01 + share)).astype(numpy.float32)
    targets, vectors = unit(whole @ axes), start
    # Only a sum's direction counts, so each round scales the sums to the length that they now have.
    for _ in range(3):
        lengths = numpy.maximum(1, numpy.linalg.norm(bags @ vectors, axis=1))
        vectors = ridge(scipy.sparse.diags(1 / lengths) @ bags, targets, start)
    return vectors


def main(model: str, source: str, target: str) -> None:
    with open(source) as file:
        corpus = json.load(file)
    words = choose_words(model, collections.Counter(corpus["counts"]))
    sentences = corpus["sentences"]
    vectors = distil(bags_of(sentences, words), embed(model, words), embed(model, sentences))
    lengths = numpy.linalg.norm(vectors, axis=1)
    encode = lambda values, kind: base64.b64encode(values.round().astype(kind).tobytes()).decode()
    with open(target, "w") as file:
        table = {
            "about": corpus["about"],
            "words": " ".join(words),
            "lengths": encode(numpy.minimum(255, lengths * 100), numpy.uint8),
            "directions": encode(numpy.clip(unit(vectors) * 256, -127, 127), numpy.int8),
        }
        json.dump(table, file)


if __name__ == "__main__":
    main(*sys.argv[1:])
