"""Refits each pass without each group of features. `npm run bench -- ablate-ranker` runs it.

Half of the sites are fitted and the other half scored, both ways round. The loss is the mean of
minus the log of the likelihood that falls on a piece of the answer.
"""

import sys

from ranking import SETTINGS, read_questions  # First, as it sets numpy's threads.

import numpy
from network import MOST_PIECES, Network, Question

GROUPS = {
    "passages": {
        "word vectors": "(?i)meaning|^like|salience|telling",
        "headings": "(?i)label|^path|^parents",
        "section and page": "^(section|title|page|depth|lead$|body|inSection|inPage|address|rareInPage)",
        "neighbours": "^(previous|next|later|remembered)$",
        "shape and place": "^(length|place|opensDef|is(Code|Item|Step|Boil|Frag|Intro|Def)|(before|after)Code|linkShare|copies)",
        "tables, with their cue words": "Row|^rows?[A-Z]|^header|^list",
        "sides of a comparison": "(?i)side",
        "years": "^period",
        "posts": "Post$",
    },
    "units": {
        "the passages around it": "^(previous|next|earlier|later)Score|Share$|^shareOf|Best$|likeLeaders|otherSubject",
        "word order": "(?i)phrase|close|echo|opensOnTopic|unitRun",
        "kind of answer asked": "askedKind|addsNumber",
        "kind of sentence": "holdsCode|^asks$|pointsAway",
    },
}


def loss_of(network: Network, question: Question) -> float:
    odds = numpy.exp(network.scores(question).astype(float))
    held = numpy.array([odds @ (question.pieces >> piece & 1) for piece in range(MOST_PIECES)])
    return -numpy.log(held[held > 0] / odds.sum()).mean()


def held_out_loss(folder: str, name: str, without: str | None = None, seed: int = 1) -> float:
    _, questions = read_questions(f"{folder}/{name}", without)
    networks = [Network([each for each in questions if each.fold % 2 != half], SETTINGS[name], seed) for half in (0, 1)]
    losses = [loss_of(networks[each.fold % 2], each) for each in questions]
    return float(numpy.average(losses, weights=[each.weight for each in questions]))


def main(folder: str) -> None:
    print("| Pass | Without | Loss rises by |\n|---|---|---|")
    for name, groups in GROUPS.items():
        whole = held_out_loss(folder, name)
        print(f"| {name} | nothing, but from another seed | {held_out_loss(folder, name, seed=2) - whole:.3f} |")
        for group, pattern in groups.items():
            print(f"| {name} | {group} | {held_out_loss(folder, name, pattern) - whole:.3f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
