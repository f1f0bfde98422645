import Anthropic from "@anthropic-ai/sdk";
import { expect } from "vitest";
import { serveMessagesApi } from "#test-support";
import { runTools } from "../src/index.js";

export const text = (text) => ({ type: "text", text });
export const thinking = (thinking = "hm") => ({ type: "thinking", thinking });
export const call = (input = {}, name = "lookup") => ({ type: "tool_use", name, input });
export const hostedCall = (id) => ({ type: "server_tool_use", id, name: "web_search", input: {} });
export const hostedResult = (id) => ({
  type: "web_search_tool_result",
  tool_use_id: id,
  content: [],
});
export const never = () => new Promise(() => {});

export const LOOKUP = { name: "lookup", input_schema: { type: "object" } };

function deepFreeze(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** A frozen request, for a model that checks the prefix of its thinking. */
export function requestWith(change = {}) {
  const messages = [{ role: "user", content: "Why?" }];
  return deepFreeze({
    model: "claude-opus-5-6",
    max_tokens: 1000,
    tools: [LOOKUP],
    messages,
    ...change,
  });
}

export const clientOf = ({ url, apiKey }) => new Anthropic({ baseURL: url, apiKey, maxRetries: 0 });

export function openHostedCalls(messages) {
  const blocks = messages.flatMap(({ content }) => content);
  return blocks.filter(
    ({ type, id }) => type === "server_tool_use" && !blocks.some((each) => each.tool_use_id === id),
  );
}

/** A paused turn is resumed as it stands; any other history can take a new message. */
export function expectResumable(api, request, messages) {
  const more = openHostedCalls(messages).length > 0 ? [] : [{ role: "user", content: "Go on." }];
  const resumed = JSON.stringify({ ...request, messages: [...messages, ...more] });
  expect(api.breaches(JSON.parse(resumed))).toEqual([]);
}

/** Runs the loop against `script`, and checks what must hold of every run. */
export async function runScript(script, options = {}, change = {}) {
  const api = await serveMessagesApi(script);
  const request = requestWith(change);
  const run = await runTools(clientOf(api), request, { execute: () => "found", ...options });
  expect(api.rejections).toEqual([]);
  expectResumable(api, api.requests[0] ?? request, run.messages);
  const results = run.messages
    .flatMap(({ content }) => content)
    .filter(({ type }) => type === "tool_result");
  return { ...run, results, api, requests: api.requests };
}
