import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { call, LOOKUP, never, runScript, text } from "../../test/scripted.js";
import { defineTool } from "../index.js";

const runCalls = (calls, options, change) =>
  runScript([{ content: calls }, { content: "Done." }], options, change);
const resultOf = async (execute, options = {}) =>
  (await runCalls([call()], { execute, ...options })).results[0];
const throwing = (value) => () => {
  throw value;
};
const found = (passages, more = {}) => ({
  type: "search_result",
  source: "https://a.test/",
  title: "A",
  content: passages.map(text),
  ...more,
});
const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "AAAA" } };
const circular = { next: {} };
circular.next = circular;

it("runs calls side by side under the cap, and keeps their order", async () => {
  let [running, most] = [0, 0];
  const execute = async ({ input }) => {
    most = Math.max(most, ++running);
    await sleep(input.ms);
    running--;
    return input.ms;
  };
  const { results } = await runCalls(
    [40, 1, 20, 2, 3].map((ms) => call({ ms })),
    { execute, concurrency: 2 },
  );
  expect(results.map(({ content }) => content)).toEqual(["40", "1", "20", "2", "3"]);
  expect(most).toBe(2);
});

it.each([
  [undefined, "(no output)"],
  [null, "(no output)"],
  [" \n", "(no output)"],
  [[text("")], "(no output)"],
  [false, "false"],
  [[], "[]"],
  [{ big: 1n, set: new Set([1]), map: new Map([["a", 1]]) }, '{"big":"1","set":[1],"map":{"a":1}}'],
  [[{ type: "text", text: "a row", id: 7 }], '[{"type":"text","text":"a row","id":7}]'],
  ["half \ud83d", "half \ufffd"],
  [
    [{ ...text("a"), cache_control: { type: "ephemeral" } }, text(" "), image],
    [text("a"), image],
  ],
  [[found(["one", ""]), found([])], [found(["one"])]],
  [
    [found(["one"]), text("note")],
    [text("A\nhttps://a.test/\none"), text("note")],
  ],
])("sends the output %o as %o", async (output, content) => {
  const result = await resultOf(() => output);
  expect([result.content, result.is_error]).toEqual([content, undefined]);
});

it.each([
  ["an error", throwing(new Error("No such row.")), "No such row."],
  ["a string", () => Promise.reject("Gone \udc00"), "Gone \ufffd"],
  ["an empty error", throwing(new TypeError()), "The tool failed: TypeError"],
  ["undefined", throwing(undefined), "The tool failed: undefined"],
  ["a cycle", () => circular, "circular"],
  ["a hang", never, "timed out after 30 ms"],
])("turns %s into an error that the model can read", async (_, execute, words) => {
  const result = await resultOf(execute, { toolTimeoutMs: 30 });
  expect([result.content, result.is_error]).toEqual([expect.stringContaining(words), true]);
});

it("names the tools there are when an unknown one is called", async () => {
  const execute = vi.fn();
  const { results } = await runCalls([call({}, "constructor")], { execute });
  expect(results[0]).toMatchObject({
    is_error: true,
    content: 'Unknown tool "constructor". Use one of: lookup.',
  });
  expect(execute).not.toHaveBeenCalled();
});

it.each([60, 61])(
  "cuts a long result to %i characters, between emoji, and says so",
  async (maxResultChars) => {
    const { content } = await resultOf(() => "😀".repeat(500), { maxResultChars });
    expect(content).toMatch(/^(😀)+\n\[Truncated from 1000 characters\]$/u);
    expect(content.length).toBeLessThanOrEqual(maxResultChars);
  },
);

it("puts the note of a cut inside the last search result", async () => {
  const { content } = await resultOf(() => [found(["a".repeat(99)]), found(["b"])], {
    maxResultChars: 40,
  });
  expect(content).toEqual([found(["a".repeat(8), "[Truncated from 100 characters]"])]);
});

it("keeps one citation setting across the run", async () => {
  const execute = ({ input }) => [found(["x"], { citations: { enabled: input.enabled } })];
  const { results } = await runCalls([call({ enabled: true }), call({ enabled: false })], {
    execute,
  });
  expect(results.map(({ content }) => content[0].citations.enabled)).toEqual([true, true]);
});

it("keeps the history from a tool that changes its input", async () => {
  const { messages } = await runCalls([call({ q: "a" })], {
    execute: ({ input }) => delete input.q,
  });
  expect(messages[1].content[0].input).toEqual({ q: "a" });
});

it.each([[1], [{ lookup: 1 }]])("bounds the calls of a tool at %o", async (maxCallsPerTool) => {
  const calls = [call({ n: 1 }), call({ n: 2 }), call({}, "other")];
  const { results } = await runCalls(
    calls,
    { maxCallsPerTool },
    { tools: [LOOKUP, { ...LOOKUP, name: "other" }] },
  );
  expect(results.map(({ content }) => content)).toEqual([
    "found",
    expect.stringContaining("limit of 1"),
    "found",
  ]);
});

it("tells the model of a repeated call, and refuses it past maxRepeats", async () => {
  const calls = [call({ a: 1, b: 2 }), call({ b: 2, a: 1 }), call({ a: 1, b: 2 }), call({ a: 2 })];
  const { results } = await runCalls(calls, { maxRepeats: 1 });
  expect(results.map(({ content }) => content)).toEqual([
    "found",
    expect.stringMatching(/^found\n.*repeats an identical/),
    expect.stringMatching(/^Not run/),
    "found",
  ]);
});

const JSON_SCHEMA = Object.freeze({
  type: "object",
  properties: { n: { type: "number" } },
  required: ["n"],
});

it.each([
  ["Zod", z.object({ n: z.number() })],
  ["JSON Schema", JSON_SCHEMA],
])("publishes a %s tool and checks its input", async (_, input_schema) => {
  const double = defineTool({
    name: "double",
    description: "Doubles",
    input_schema,
    run: ({ n }) => n * 2,
  });
  const calls = [
    call({ n: 2 }, "double"),
    call({ n: "two" }, "double"),
    call({}, "double"),
    call(),
  ];
  const { results, requests } = await runCalls(calls, { tools: [double] });
  expect(requests[0].tools).toEqual([
    LOOKUP,
    { name: "double", description: "Doubles", input_schema: JSON_SCHEMA },
  ]);
  expect(results.map(({ content }) => content)).toEqual([
    "4",
    expect.stringMatching(/^Invalid input.*\n- n: .*number/),
    expect.stringMatching(/^Invalid input.*\n.*\bn\b/),
    "found",
  ]);
});

it("checks a pattern with needless escapes, and leaves one of another dialect to the tool", async () => {
  const properties = { id: { pattern: "^[a-z\\_\\-]+$" }, tag: { pattern: "(?P<x>a)" } };
  const tools = [{ name: "open", input_schema: { type: "object", properties }, run: () => "ran" }];
  const calls = [call({ id: "a-b_c", tag: "a" }, "open"), call({ id: "A" }, "open")];
  const { results } = await runCalls(calls, { tools });
  expect(results.map(({ content }) => content)).toEqual(["ran", expect.stringMatching(/^Invalid/)]);
});

it("takes the definition from the request when a schema can't give one", async () => {
  const input_schema = {
    "~standard": { version: 1, vendor: "tiny", validate: async () => ({ value: "parsed" }) },
  };
  const tools = [{ name: "lookup", input_schema, run: (input) => input }];
  expect((await runCalls([call()], { tools })).results[0].content).toBe("parsed");
  await expect(runCalls([call()], { tools }, { tools: [] })).rejects.toThrow(
    "tiny schema of lookup",
  );
});
