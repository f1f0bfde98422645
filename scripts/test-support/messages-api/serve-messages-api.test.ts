import { expect, it } from "vitest";
import { serveMessagesApi } from "./serve-messages-api.js";

// The runner's tests are only as good as these refusals, so each one is shown to fire.

const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });
const text = (text, more = {}) => ({ type: "text", text, ...more });
const call = { type: "tool_use", id: "a", name: "t", input: {} };
const result = (more = {}) => ({ type: "tool_result", tool_use_id: "a", content: "ok", ...more });
const found = (more = {}) => ({
  type: "search_result",
  source: "s",
  title: "t",
  content: [text("x")],
  ...more,
});
const tool = (more = {}) => ({ name: "t", input_schema: { type: "object" }, ...more });
const marked = (ttl) => text("x", { cache_control: { type: "ephemeral", ttl } });
const answered = (...blocks) => ({ messages: [user("q"), assistant([call]), user(blocks)] });
const base = { model: "claude-opus-5-6", max_tokens: 2000, messages: [user("q")], tools: [tool()] };

const post = (api, body) =>
  fetch(`${api.url}/v1/messages`, {
    method: "POST",
    headers: { authorization: `Bearer ${api.apiKey}` },
    body: JSON.stringify(body),
  });

it.each([
  ["tool_use without a tool_result", answered(text("hi"))],
  ["tool_result without a tool_use", { messages: [user([result()])] }],
  ["a block precedes", answered(text("hi"), result())],
  ["duplicate tool_use id", { messages: [user("q"), assistant([call, call]), user([result()])] }],
  [
    "hosted call is unresolved",
    { messages: [user("q"), assistant([{ type: "server_tool_use", id: "s" }]), user("go")] },
  ],
  ["no messages", { messages: [] }],
  ["empty message", { messages: [user([])] }],
  ["blank text", answered(result({ content: [text(" \n")] }))],
  ["is_error with status", answered(result({ is_error: true, status: "failed" }))],
  ["is_error with no content", answered(result({ is_error: true, content: [] }))],
  ["is_error with non-text", answered(result({ is_error: true, content: [found()] }))],
  ["prefill", { messages: [user("q"), assistant("The answer is")] }],
  ["ends in thinking", { messages: [user("q"), assistant([{ type: "thinking" }]), user("q")] }],
  ["has no adaptive", { model: "claude-haiku-4-5", thinking: { type: "adaptive" } }],
  [
    "budget_tokens",
    { model: "claude-haiku-4-5", thinking: { type: "enabled", budget_tokens: 2000 } },
  ],
  ["can't be forced", { tool_choice: { type: "any" } }],
  ["unknown field temperature", { temperature: 0 }],
  ["unknown field run", { tools: [tool({ run: 1 })] }],
  ["citations on user text", { messages: [user([text("q", { citations: [] })])] }],
  ["bad tool name", { tools: [tool({ name: "a b" })] }],
  ["duplicate tool names", { tools: [tool(), tool()] }],
  ["must be an object", { tools: [tool({ input_schema: { type: "string" } })] }],
  ["can't be a union", { tools: [tool({ input_schema: { type: "object", anyOf: [] } })] }],
  [
    "input_examples",
    { tools: [tool({ input_schema: { type: "object", required: ["a"] }, input_examples: [{}] })] },
  ],
  ["additionalProperties", { tools: [tool({ strict: true })] }],
  ["more than 4", { system: Array(4).fill(marked("5m")), cache_control: { type: "ephemeral" } }],
  ["1h cache marker", { system: [marked("5m"), marked("1h")] }],
  [
    "top-level cache TTL",
    { messages: [user([marked("1h")])], cache_control: { type: "ephemeral" } },
  ],
  ["marker inside", answered(result({ content: [marked("5m")] }))],
  ["lone surrogate", answered(result({ content: "\ud83d" }))],
  ["mixed with other", answered(result({ content: [found(), text("note")] }))],
  ["needs text blocks", answered(result({ content: [found({ content: [] })] }))],
  [
    "or for none",
    answered(result({ content: [found(), found({ citations: { enabled: true } })] })),
  ],
])("refuses with %j", async (words, change) => {
  const response = await post(await serveMessagesApi([{ content: "hi" }]), { ...base, ...change });
  expect(response.status).toBe(400);
  expect((await response.json()).error.message).toContain(words);
});

it("takes a turn back only with its thinking and all that came before it unchanged", async () => {
  const api = await serveMessagesApi([{ content: [{ type: "thinking", thinking: "hm" }, call] }]);
  const { content } = await (await post(api, base)).json();
  const replay = (blocks, change = {}) =>
    api.breaches({
      ...base,
      messages: [user("q"), assistant(blocks), user([result()])],
      ...change,
    });

  expect(replay(content)).toEqual([]);
  expect(replay(content.slice(1))).toEqual(["thinking blocks were changed"]);
  expect(replay([{ ...content[0], thinking: "" }, content[1]])).toEqual([
    "thinking blocks were changed",
  ]);
  expect(replay(content, { system: "new" })).toEqual([
    "the prefix of a thinking block has changed",
  ]);
});
