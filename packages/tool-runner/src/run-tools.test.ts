import Anthropic from "@anthropic-ai/sdk";
import { describe, expect, it, vi } from "vitest";
import { serveMessagesApi } from "#test-support";
import {
  call,
  clientOf,
  hostedCall,
  hostedResult,
  never,
  requestWith,
  runScript,
  text,
  thinking,
} from "../test/scripted.js";
import { isRunError, runTools } from "./index.js";

const ANSWER = { content: "Because." };
const callsUnlessForbidden = ({ tool_choice }, index) =>
  tool_choice?.type === "none" ? ANSWER : { content: [thinking(), call({ index })] };

describe.each([{ stream: false }, { stream: true }])("with stream: $stream", ({ stream }) => {
  const run = (script, options = {}, change = {}) =>
    runScript(script, options, { stream, ...change });

  it("runs the calls, replays each turn untouched and sums the usage", async () => {
    const turns = [];
    const {
      text: answer,
      stoppedBy,
      usage,
      requests,
      messages,
      api,
    } = await run(
      [
        {
          content: [thinking(""), text("Looking."), call({ q: "é😀" })],
          usage: { cache_creation_input_tokens: 7 },
        },
        { content: [text("Be"), text("cause.")], usage: { cache_read_input_tokens: 7 } },
      ],
      {
        execute: ({ input }) => ({ echo: input.q }),
        requestOptions: { headers: new Headers({ "x-trace": "1" }) },
        onEvent: (event) => event.type === "turn" && turns.push(event.message.content),
      },
    );
    expect([answer, stoppedBy]).toEqual(["Because.", "end_turn"]);
    expect(requests[1].messages.slice(1)).toEqual([
      { role: "assistant", content: turns[0] },
      {
        role: "user",
        content: [{ type: "tool_result", tool_use_id: turns[0][2].id, content: '{"echo":"é😀"}' }],
      },
    ]);
    expect(messages).toHaveLength(4);
    expect(usage).toEqual({
      input_tokens: 200,
      output_tokens: 20,
      cache_creation_input_tokens: 7,
      cache_read_input_tokens: 7,
    });
    expect(api.headers.map((headers) => headers["x-trace"])).toEqual(["1", "1"]);
  });

  it.each([[0], [2], [undefined]])(
    "ends in an answer at maxIterations %s",
    async (maxIterations) => {
      const rounds = maxIterations ?? 10;
      const { requests, results, text, stoppedBy } = await run(callsUnlessForbidden, {
        maxIterations,
      });
      expect(requests.map(({ tool_choice }) => tool_choice?.type)).toEqual([
        ...Array(rounds),
        "none",
      ]);
      expect(results.map(({ content }) => content)).toEqual(Array(rounds).fill("found"));
      expect([text, stoppedBy]).toEqual(["Because.", "max_iterations"]);
    },
  );

  it("returns the last response and closes its calls without finalAnswer", async () => {
    const { requests, results, message, stoppedBy } = await run(callsUnlessForbidden, {
      maxIterations: 1,
      finalAnswer: false,
    });
    expect(requests.map(({ tool_choice }) => tool_choice)).toEqual([undefined, undefined]);
    expect([message.stop_reason, stoppedBy]).toEqual(["tool_use", "max_iterations"]);
    expect(results[1]).toMatchObject({ tool_use_id: message.content[1].id, is_error: true });
    expect(results[1].content).toMatch(/^Not run/);
  });

  it("resumes a paused turn with no user message, and joins its text", async () => {
    const { requests, text: answer } = await run([
      { content: [text("Be"), hostedCall("s")], stop_reason: "pause_turn" },
      { content: [hostedResult("s"), text("cause.")] },
    ]);
    expect(requests[1].messages.map(({ role }) => role)).toEqual(["user", "assistant"]);
    expect(answer).toBe("Because.");
  });

  it("counts pauses against the bound", async () => {
    const { requests, stoppedBy } = await run([{ content: "…", stop_reason: "pause_turn" }], {
      maxIterations: 2,
    });
    expect([requests.length, stoppedBy]).toEqual([3, "max_iterations"]);
  });

  it("drops a call that was cut off and asks again with more room", async () => {
    const execute = vi.fn(() => "found");
    const cutOff = {
      content: [call({ q: "a" }), call({ q: "b", n: 1 })],
      stop_reason: "max_tokens",
    };
    const { requests, text } = await run([cutOff, ANSWER], { execute });
    expect(requests.map(({ max_tokens, messages }) => [max_tokens, messages.length])).toEqual([
      [1000, 1],
      [2000, 1],
    ]);
    expect(execute).not.toHaveBeenCalled();
    expect(text).toBe("Because.");
  });

  it("gives up on a call that never fits", async () => {
    const script = [{ content: [call()], stop_reason: "max_tokens" }];
    const { requests, stoppedBy } = await run(script, {}, { max_tokens: 16_000 });
    expect(requests.map(({ max_tokens }) => max_tokens)).toEqual(
      stream ? [16_000, 32_000, 64_000] : [16_000, 21_333],
    );
    expect(stoppedBy).toBe("max_tokens");
  });

  it.each([
    ["max_tokens", [text("Bec")], "Bec", 2],
    ["stop_sequence", [text("Bec")], "Bec", 2],
    ["model_context_window_exceeded", [text("Bec")], "Bec", 2],
    ["model_context_window_exceeded", [text("Bec"), call()], "Bec", 1],
    ["refusal", [text("Bec"), call()], "", 1],
    ["schema_enforcement_failed", [text("{"), call()], "", 1],
    ["a_reason_of_the_future", [call()], "", 1],
    ["end_turn", [text("Bec"), call()], "Bec", 3],
  ])("stops at %s and runs nothing", async (stop_reason, content, expected, length) => {
    const execute = vi.fn();
    const stop_details = { category: "cyber", explanation: null };
    const { requests, text, stoppedBy, messages, message } = await run(
      [{ content, stop_reason, stop_details }],
      { execute },
    );
    expect([requests.length, text, stoppedBy, messages.length]).toEqual([
      1,
      expected,
      stop_reason,
      length,
    ]);
    expect(message.stop_details).toEqual(stop_details);
    expect(execute).not.toHaveBeenCalled();
  });

  it.each([[[]], [[text(" \n")]], [[thinking()]]])(
    "nudges once after the empty reply %j",
    async (content) => {
      const recovered = await run([{ content }, ANSWER]);
      expect(recovered.messages.map(({ role }) => role)).toEqual(["user", "user", "assistant"]);
      expect(recovered.text).toBe("Because.");
      const silent = await run([{ content }]);
      expect([silent.requests.length, silent.stoppedBy]).toEqual([2, "end_turn"]);
    },
  );

  it("leaves out the blank text that the API would not take back", async () => {
    const { requests } = await run([{ content: [thinking(), text("\n\n"), call()] }, ANSWER]);
    expect(requests[1].messages[1].content.map(({ type }) => type)).toEqual([
      "thinking",
      "tool_use",
    ]);
  });

  it("forces a tool only until it has been called", async () => {
    const change = { model: "claude-opus-4-7", tool_choice: { type: "tool", name: "lookup" } };
    const { requests } = await run([{ content: [call()] }, ANSWER], {}, change);
    expect(requests.map(({ tool_choice }) => tool_choice.type)).toEqual(["tool", "auto"]);
  });

  it("goes back to the container that waits for a result", async () => {
    const { requests } = await run([{ content: [call()], container: { id: "c1" } }, ANSWER]);
    expect(requests.map(({ container }) => container)).toEqual([undefined, "c1"]);
  });

  it("stops at the token bound, cached tokens counted, and runs no more tools", async () => {
    const script = (_, index) => ({
      content: [call({ index })],
      usage: { cache_read_input_tokens: 100 },
    });
    const { requests, results, stoppedBy } = await run(script, { maxTotalTokens: 400 });
    expect([requests.length, stoppedBy]).toEqual([2, "max_total_tokens"]);
    expect(results.map(({ is_error }) => is_error)).toEqual([undefined, true]);
  });

  it("stops a request at the time bound", async () => {
    const { stoppedBy, message } = await run(never, { timeoutMs: 50 });
    expect([stoppedBy, message]).toEqual(["timeout", undefined]);
  });

  it.each([
    ["signal", (signal) => ({ signal })],
    ["requestOptions.signal", (signal) => ({ requestOptions: { signal } })],
  ])("stops the tools when %s fires", async (_, optionsWith) => {
    const controller = new AbortController();
    const signals = [];
    const execute = (_, { signal }) => {
      signals.push(signal);
      controller.abort();
      return never();
    };
    const options = { ...optionsWith(controller.signal), execute, concurrency: 1 };
    const { requests, results, stoppedBy } = await run(
      [{ content: [call({ n: 1 }), call({ n: 2 })] }],
      options,
    );
    expect([requests.length, stoppedBy]).toEqual([1, "aborted"]);
    expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
    expect(results.map(({ content }) => content)).toEqual([
      expect.stringContaining("cancelled"),
      expect.stringMatching(/^Not run/),
    ]);
  });

  it("sends nothing if it was aborted before it began", async () => {
    const { requests, stoppedBy } = await run([ANSWER], { signal: AbortSignal.abort() });
    expect([requests.length, stoppedBy]).toEqual([0, "aborted"]);
  });

  it("throws the SDK's error with the history to resume from", async () => {
    const api = await serveMessagesApi([
      { content: [thinking(), call()] },
      { status: stream ? 200 : 529 },
      ANSWER,
    ]);
    const options = { execute: () => "found" };
    const error = await runTools(clientOf(api), requestWith({ stream }), options).catch(
      (thrown) => thrown,
    );
    expect(error).toBeInstanceOf(Anthropic.APIError);
    expect([isRunError(error), error.messages.length, error.usage.input_tokens]).toEqual([
      true,
      3,
      100,
    ]);
    const resumed = await runTools(
      clientOf(api),
      requestWith({ stream, messages: error.messages }),
      options,
    );
    expect(resumed.text).toBe("Because.");
  });
});

it("reports text as it streams, turns and calls, in order", async () => {
  const events = [];
  await runScript(
    [{ content: [call()] }, ANSWER],
    { onEvent: (event) => events.push(event) },
    { stream: true },
  );
  expect(
    events.filter(({ type }) => type !== "stream").map((event) => event.text ?? event.type),
  ).toEqual(["turn", "tool_call", "tool_result", "Beca", "use.", "turn"]);
  expect(events[0].event.type).toBe("message_start");
});

it("goes on when a listener throws, and warns", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const onEvent = () => {
    throw new Error("oops");
  };
  expect((await runScript([{ content: [call()] }, ANSWER], { onEvent })).text).toBe("Because.");
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("oops"));
  warn.mockRestore();
});

it("sets no tool_choice on a request without tools", async () => {
  const { requests } = await runScript([ANSWER], { maxIterations: 0 }, { tools: undefined });
  expect(requests[0]).not.toHaveProperty("tool_choice");
});

it.each([
  { maxIterations: -1 },
  { maxIterations: Number.NaN },
  { maxIterations: Number.POSITIVE_INFINITY },
  { concurrency: 0 },
  { timeoutMs: "soon" },
  { maxCallsPerTool: { lookup: -1 } },
])("refuses the limit %o by name", async (options) => {
  await expect(runScript([ANSWER], options)).rejects.toThrow(Object.keys(options)[0]);
});
