import assert from "node:assert/strict";
import { inspect } from "node:util";
import { untilAborted } from "../call.js";
import { type ErrorCode, isWebfetchError } from "../errors.js";
import type { SearchProvider } from "../provider.js";
import type { Hit } from "../search.js";
import { type Engine, type EngineReply, startEngine } from "./provider-engine.js";

export interface ProviderSubject {
  /** Makes the provider, sending to `endpoint` and using `apiKey` if it takes a key. */
  create(options: { endpoint: string; apiKey: string }): SearchProvider | Promise<SearchProvider>;
  /** A reply of the engine with at least one hit. */
  results: EngineReply;
  /** Its reply when it finds nothing. */
  empty: EngineReply;
  /** Its reply when it turns a client away. Defaults to a bare 429. */
  blocked?: EngineReply;
  /** The errors that the engine documents, by name. Each is one more check. */
  errors?: Record<string, DocumentedError>;
}

interface DocumentedError {
  reply: EngineReply;
  code: ErrorCode;
  /** The wait that the error must name. */
  retryAfterMs?: number;
}

const API_KEY = "contract-key-7f3a9c1e5b";
const TIMEOUT_MS = 10_000;
const TURNED_AWAY = /^provider_(blocked|throttled|quota|forbidden)$/;

type Check = (subject: ProviderSubject) => Promise<void>;

/** The hits of one search, or what it threw. */
async function search(
  { create }: ProviderSubject,
  reply: EngineReply | "hang",
  meanwhile?: (engine: Engine, controller: AbortController) => void,
): Promise<{ hits?: Hit[]; error?: unknown; shown: string; sentKey: boolean }> {
  const engine = await startEngine(reply);
  const controller = new AbortController();
  const { signal } = controller;
  const said: unknown[] = [];
  try {
    const provider = await create({ endpoint: engine.url, apiKey: API_KEY });
    meanwhile?.(engine, controller);
    const searching = provider.search(
      { query: "web streams", count: 10 },
      {
        signal,
        deadline: Date.now() + TIMEOUT_MS,
        emit: (event) => void said.push(event),
        note: (text) => void said.push(text),
        request: (request) => engine.request(request, signal),
      },
    );
    const ended = searching.then(
      (hits) => ({ hits }),
      (error: unknown) => ({ error }),
    );
    const outcome = await untilAborted(ended, AbortSignal.timeout(TIMEOUT_MS)).catch(() =>
      assert.fail("The search never ended."),
    );
    const shown = inspect([outcome, said, provider.endpoint, provider.account], { depth: 10 });
    return { ...outcome, shown, sentKey: engine.heard.join().includes(API_KEY) };
  } finally {
    engine.close();
  }
}

async function hitsFor(subject: ProviderSubject, reply: EngineReply): Promise<Hit[]> {
  const { hits, error } = await search(subject, reply);
  if (!hits) throw error;
  return hits;
}

async function codeFor(subject: ProviderSubject, reply: EngineReply): Promise<string> {
  const { error, shown } = await search(subject, reply);
  assert.ok(isWebfetchError(error), `${inspect(reply)} must be a WebfetchError, but gave ${shown}`);
  assert.ok(error.message && error.hint, "An error needs a message and a hint.");
  return error.code;
}

const CHECKS: Record<string, Check> = {
  async "turns results into hits"(subject) {
    const hits = await hitsFor(subject, subject.results);
    assert.ok(hits.length > 0, "There are no hits.");
    for (const { url, title, snippet, date } of hits) {
      assert.match(url, /^https?:\/\//);
      assert.deepEqual([typeof title, typeof snippet], ["string", "string"]);
      if (date !== undefined) assert.match(date, /^\d{4}-\d\d-\d\d$/);
    }
  },

  async "gives no hits, and no error, when the engine finds nothing"(subject) {
    assert.deepEqual(await hitsFor(subject, subject.empty), []);
  },

  async "reports a block as a block"(subject) {
    assert.match(await codeFor(subject, subject.blocked ?? { status: 429 }), TURNED_AWAY);
  },

  async "reports a malformed reply or a server error, never as no hits"(subject) {
    const bodies = [
      "",
      "<html><body>Sign in</body></html>",
      '{"results": [',
      {},
      { surprise: 1 },
      null,
    ];
    const replies = [...bodies.map((body) => ({ body })), { ...subject.empty, status: 500 }];
    for (const reply of replies) {
      assert.match(await codeFor(subject, reply), /^provider_(malformed|failed)$/);
    }
  },

  async "stops when its signal fires"(subject) {
    const { error } = await search(subject, "hang", (engine, controller) => {
      void engine.asked.then(() => controller.abort());
    });
    assert.equal(isWebfetchError(error) ? error.code : error, "aborted");
  },

  async "shows no key, even if the engine echoes it"(subject) {
    const echo = `Bad key ${API_KEY}`;
    const bodies = [
      API_KEY,
      { error: echo },
      { message: echo },
      { error: { message: echo, detail: echo } },
    ];
    for (const status of [200, 400, 401, 429, 500]) {
      for (const body of bodies) {
        const { shown, sentKey } = await search(subject, { status, body });
        if (!sentKey) return;
        assert.ok(!shown.includes(API_KEY.slice(0, 10)), `The key shows in ${shown}`);
      }
    }
  },
};

function errorCheck({ reply, code, retryAfterMs }: DocumentedError): Check {
  return async (subject) => {
    const { error, shown } = await search(subject, reply);
    assert.ok(isWebfetchError(error), `It must be a WebfetchError, but gave ${shown}`);
    assert.equal(error.code, code);
    if (retryAfterMs !== undefined) assert.equal(error.retryAfterMs, retryAfterMs);
  };
}

/** The checks every provider must pass, against a server on loopback. Give each to your test runner. */
export function providerContract(
  subject: ProviderSubject,
): { name: string; run(): Promise<void> }[] {
  const documented = Object.entries(subject.errors ?? {}).map(([name, error]): [string, Check] => [
    `reports ${name} as ${error.code}`,
    errorCheck(error),
  ]);
  const checks = [...Object.entries(CHECKS), ...documented];
  return checks.map(([name, check]) => ({ name, run: () => check(subject) }));
}
