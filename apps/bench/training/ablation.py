"""Refits each pass without each group of features. `npm run bench -- ablate-ranker` runs it.

Half of the sites are fitted and the other half scored, both ways round. The loss is the mean of
minus the log of the likelihood that falls on a piece of the answer.
"""

import re
import sys

import numpy
from ranking import MOST_PIECES, fit, read_table

GROUPS = {
    "passages": {
        "word vectors": "(?i)meaning|likeness",
        "headings": "^label|^path",
        "section and page": "^section|^title|^page|^depth",
        "neighbours": "^(previous|next|earlier|nearby)$",
        "shape and place": "^(length|place|opensDef|is(Code|Item|Boil|Frag|Intro|Def)|(before|after)Code|linkShare|copies)",
        "tables, with their cue words": "Row|^rows?[A-Z]",
        "cue words for code and steps": "^asked(Code|Steps)|Procedure",
        "sides of a comparison": "^side",
        "years": "^period",
        "posts": "Post$",
    },
    "units": {
        "the passages around it": "^(previous|next|earlier|later)Score|Share$|^shareOf|Best$|likeLeaders|otherSubject",
        "word order": "Phrases|Close|Echo|OpensOnTopic",
        "kind of answer asked": "askedKind|addsNumber",
        "kind of sentence": "holdsCode|^asks$|pointsAway",
    },
}


def held_out_loss(name: str, table: numpy.ndarray) -> float:
    scores = numpy.zeros(len(table))
    for half in (0, 1):
        scored = table[:, 1] % 2 == half
        linear, _, trees = fit(name, table[~scored])
        features = table[scored, 4:]
        scores[scored] = features @ linear + trees.predict(features, raw_score=True)
    _, firsts, questions = numpy.unique(table[:, 0], return_index=True, return_inverse=True)
    shares = numpy.exp(scores) / numpy.bincount(questions, numpy.exp(scores))[questions]
    bits = table[:, 3].astype(int)
    held = numpy.array([numpy.bincount(questions, shares * (bits >> piece & 1)) for piece in range(MOST_PIECES)])
    losses = -numpy.log(numpy.where(held > 0, held, 1)).sum(axis=0) / (held > 0).sum(axis=0)
    return float(numpy.average(losses, weights=table[firsts, 2]))


def main(folder: str) -> None:
    print("| Pass | Without | Loss rises by |\n|---|---|---|")
    for name, groups in GROUPS.items():
        names, table = read_table(f"{folder}/{name}")
        whole = held_out_loss(name, table)
        for group, pattern in groups.items():
            kept = [True] * 4 + [not re.search(pattern, each) for each in names]
            print(f"| {name} | {group} | {held_out_loss(name, table[:, kept]) - whole:.3f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
