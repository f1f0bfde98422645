"""Runs the installed webfetch-llm on the replay server: one query a line in, one JSON reply a line out.

    python webfetch_llm.py download      fetches its two models
    python webfetch_llm.py REPLAY_URL    answers, with every address but loopback closed
"""

import json
import sys
import urllib.request

from webfetch import config


def refuse_outside(event: str, arguments: tuple) -> None:
    if event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1":
        raise OSError(f"{arguments[0]} is not the replay server")


def download() -> None:
    from sentence_transformers import CrossEncoder, SentenceTransformer

    SentenceTransformer(config.BIENCODER_MODEL)
    CrossEncoder(config.CROSSENCODER_MODEL)


def answer(replay_url: str) -> None:
    sys.addaudithook(refuse_outside)
    from webfetch.pipeline import Pipeline
    from webfetch.search.base import AbstractSearchAdapter, SearchResult
    from webfetch.tool import handle_web_search

    class Replay(AbstractSearchAdapter):
        def search(self, query: str, n_results: int = 10) -> list[SearchResult]:
            with urllib.request.urlopen(f"{replay_url}/search") as reply:
                results = json.load(reply)["results"][:n_results]
            return [SearchResult(each["url"], each["title"], "", rank) for rank, each in enumerate(results, 1)]

    pipeline = Pipeline(search=Replay())
    for line in sys.stdin:
        print(json.dumps(handle_web_search({"query": json.loads(line)}, pipeline)), flush=True)


if __name__ == "__main__":
    download() if sys.argv[1] == "download" else answer(sys.argv[1])
