import fc from "fast-check";
import { expect, it } from "vitest";
import { serveMessagesApi } from "#test-support";
import {
  call,
  clientOf,
  expectResumable,
  hostedCall,
  hostedResult,
  never,
  openHostedCalls,
  requestWith,
  text,
  thinking,
} from "../test/scripted.js";
import { isRunError, runTools } from "./index.js";

const weighted = (...pairs) =>
  fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const sometimes = (arbitrary) => weighted([3, fc.constant(undefined)], [1, arbitrary]);
const words = fc.constantFrom("", " \n", "word", "😀😀😀", "half \ud83d", "x".repeat(300));

const block = weighted(
  [3, words.map(text)],
  [2, fc.constantFrom(thinking(), thinking(""), { type: "redacted_thinking" })],
  [
    5,
    fc
      .tuple(fc.record({ q: words }), fc.constantFrom("lookup", "lookup", "typed", "nope"))
      .map((parts) => call(...parts)),
  ],
);
const reply = fc.record({
  content: fc.array(block, { maxLength: 4 }),
  stop_reason: weighted(
    [8, fc.constant("tool_use")],
    [5, fc.constantFrom("pause_turn", "pause_turn", "max_tokens", "end_turn", "compaction")],
    [
      1,
      fc.constantFrom(
        "refusal",
        "stop_sequence",
        "model_context_window_exceeded",
        "schema_enforcement_failed",
        "new",
      ),
    ],
  ),
  callsHostedTool: sometimes(fc.constant(true)),
  status: weighted([25, fc.constant(undefined)], [1, fc.constantFrom(200, 429, 500)]),
});

const searchResult = fc.record({
  type: fc.constant("search_result"),
  source: words,
  title: words,
  content: fc.array(words.map(text), { maxLength: 2 }),
  citations: sometimes(fc.record({ enabled: fc.boolean() })),
});
const marked = words.map((each) => ({ ...text(each), cache_control: { type: "ephemeral" } }));
const anything = fc.anything({
  maxDepth: 1,
  withBigInt: true,
  withMap: true,
  withNullPrototype: true,
});
const behaviour = weighted(
  [
    6,
    fc.record({
      returns: fc.oneof(
        words,
        anything,
        fc.array(searchResult),
        fc.array(fc.oneof(searchResult, marked)),
      ),
    }),
  ],
  [
    3,
    fc.record({
      throws: fc.oneof(
        anything,
        words.map((each) => new Error(each)),
      ),
    }),
  ],
  [1, fc.constantFrom({ hangs: true }, { hangs: true }, { aborts: true })],
);

const scenario = fc.record({
  replies: fc.array(reply, { minLength: 1, maxLength: 8 }),
  behaviours: fc.array(behaviour, { minLength: 1, maxLength: 6 }),
  stream: fc.boolean(),
  options: fc.record({
    maxIterations: fc.integer({ min: 0, max: 6 }),
    finalAnswer: fc.boolean(),
    concurrency: fc.integer({ min: 1, max: 3 }),
    maxTotalTokens: sometimes(fc.nat(600)),
    maxCallsPerTool: sometimes(fc.nat(3)),
    maxRepeats: sometimes(fc.nat(2)),
    maxResultChars: sometimes(fc.integer({ min: 1, max: 80 })),
  }),
});

/** The API answers its own open calls first, and leaves one open only when the turn goes on. */
function withHostedTool({ callsHostedTool, ...reply }, { messages }, id) {
  const open = openHostedCalls(messages);
  const goesOn =
    reply.stop_reason === "pause_turn" ||
    (reply.stop_reason === "tool_use" && reply.content.some(({ type }) => type === "tool_use"));
  const ended = callsHostedTool && !goesOn ? [hostedCall(id), hostedResult(id)] : [];
  const opened = callsHostedTool && goesOn ? [hostedCall(id)] : [];
  return {
    ...reply,
    content: [...open.map((each) => hostedResult(each.id)), ...ended, ...reply.content, ...opened],
  };
}

function actOut(behaviours, controller) {
  let calls = 0;
  return () => {
    const next = behaviours[calls++ % behaviours.length];
    if (next.aborts) controller.abort();
    if ("throws" in next) throw next.throws;
    return next.hangs ? never() : next.returns;
  };
}

it("makes only valid requests, and boundedly many, whatever the model and the tools do", {
  timeout: 180_000,
}, async () => {
  let script = [];
  const api = await serveMessagesApi((request, index) =>
    withHostedTool(script[index % script.length], request, `s${index}`),
  );
  const client = clientOf(api);
  const endings = new Set();

  const holds = async ({ replies, behaviours, stream, options }) => {
    script = replies;
    api.requests.length = 0;
    api.rejections.length = 0;
    const controller = new AbortController();
    const execute = actOut(behaviours, controller);
    const tools = [
      {
        name: "typed",
        input_schema: { type: "object", properties: { q: { enum: ["word"] } } },
        run: execute,
      },
    ];
    const request = requestWith({ stream });

    const end = await runTools(client, request, {
      ...options,
      execute,
      tools,
      toolTimeoutMs: 5,
      signal: controller.signal,
    }).catch((error) => error);

    expect(api.rejections).toEqual([]);
    if (end instanceof Error)
      expect(isRunError(end) && replies.some(({ status }) => status)).toBe(true);
    expect(api.requests.length).toBeLessThanOrEqual(options.maxIterations + 1);
    const histories = [
      ...api.requests.map(({ messages }) => messages),
      JSON.parse(JSON.stringify(end.messages)),
    ];
    for (const [index, earlier] of histories.slice(0, -1).entries()) {
      expect(histories[index + 1].slice(0, earlier.length)).toEqual(earlier);
    }
    expectResumable(api, api.requests[0] ?? request, end.messages);
    endings.add(end.stoppedBy ?? "error");
  };
  await fc.assert(fc.asyncProperty(scenario, holds), { seed: 20_261_021, numRuns: 400 });

  // The runs must have reached the hard places, or they show nothing.
  const expected = [
    "end_turn",
    "max_iterations",
    "max_total_tokens",
    "max_tokens",
    "aborted",
    "refusal",
    "error",
  ];
  expect([...endings]).toEqual(expect.arrayContaining(expected));
});
