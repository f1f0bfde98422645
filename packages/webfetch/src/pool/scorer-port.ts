import { once } from "node:events";
import { MessageChannel, type MessagePort } from "node:worker_threads";
import { type ErrorData, type Scorer, WebfetchError, withDeadline } from "@webfetch/core";

interface Question {
  query: string;
  passages: string[];
  deadline: number;
}

type Answer = { scores: number[] } | { error: ErrorData };

/** Lets another thread ask `scorer`, so that one copy of a model serves them all. */
export function serveScorer(
  scorer: Scorer,
  signal: AbortSignal,
): { port: MessagePort; close(): void } {
  const { port1: own, port2: port } = new MessageChannel();
  own.on("message", async ({ query, passages, deadline }: Question) => {
    const time = { ms: deadline - Date.now(), what: "Reranking" };
    const answer: Answer = await withDeadline({ signal }, time, (context) =>
      scorer.score(query, passages, context),
    ).then(
      (scores) => ({ scores }),
      (error: unknown) => ({ error: WebfetchError.from(error).toJSON() }),
    );
    own.postMessage(answer);
  });
  return { port, close: () => own.close() };
}

export function scorerBehind(port: MessagePort): Scorer {
  return {
    async score(query, passages, { signal, deadline }) {
      port.postMessage({ query, passages, deadline } satisfies Question);
      const [answer] = (await once(port, "message", { signal })) as [Answer];
      if ("error" in answer) throw WebfetchError.fromJSON(answer.error);
      return answer.scores;
    },
  };
}
