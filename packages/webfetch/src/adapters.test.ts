import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, stepCountIs } from "ai";
import OpenAI from "openai";
import { toStrictJsonSchema } from "openai/lib/transform";
import { describe, expect, it, onTestFinished } from "vitest";
import { serve, serveSmallWeb } from "#test-support";
import {
  answerOpenAIChat,
  answerOpenAIResponse,
  callTool,
  openAIChatTools,
  openAIResponsesTools,
  Pipeline,
  toSearchResultBlocks,
  vercelTools,
  WEB_SEARCH_TOOL,
} from "./index.js";

/** A model that makes `call`, and then repeats the result it is sent for that call. */
function modelReply(path, { messages, input }, call) {
  if (path === "/responses") {
    const result = input.find(
      (item) => item.type === "function_call_output" && item.call_id === "c1",
    );
    const message = {
      type: "message",
      role: "assistant",
      content: [{ type: "output_text", text: result?.output }],
    };
    return {
      object: "response",
      output: [result ? message : { type: "function_call", call_id: "c1", ...call }],
    };
  }
  const result = messages.find(
    (message) => message.role === "tool" && message.tool_call_id === "c1",
  );
  const said = result
    ? { content: result.content }
    : { tool_calls: [{ id: "c1", type: "function", function: call }] };
  return {
    choices: [
      {
        index: 0,
        finish_reason: result ? "stop" : "tool_calls",
        message: { role: "assistant", ...said },
      },
    ],
  };
}

async function setUp(
  callFor = (web) => ["web_search", { query: web.question, max_tokens: "300", time_range: null }],
) {
  const web = await serveSmallWeb();
  const pipeline = new Pipeline({ env: web.env, cache: "off" });
  onTestFinished(() => pipeline.close());
  const [name, input] = callFor(web);
  const api = await serve(({ url, body }, response) => {
    const reply = modelReply(url.pathname, JSON.parse(body), {
      name,
      arguments: JSON.stringify(input),
    });
    response.setHeader("content-type", "application/json").end(JSON.stringify(reply));
  });
  const access = { baseURL: api.url, apiKey: "dummy-key" };
  return {
    web,
    pipeline,
    openai: new OpenAI(access),
    model: createOpenAICompatible({ name: "test", ...access })("m"),
    toolsSent: () => JSON.parse(api.requests[0].body).tools,
  };
}

describe.each([false, true])("OpenAI with strict: %s", (strict) => {
  it("completes a search turn of Chat Completions", async () => {
    const { web, pipeline, openai, toolsSent } = await setUp();
    const messages = [{ role: "user", content: web.question }];
    const ask = async () =>
      (
        await openai.chat.completions.create({
          model: "m",
          messages,
          tools: openAIChatTools({ strict }),
        })
      ).choices[0].message;
    const message = await ask();
    messages.push(message, ...(await answerOpenAIChat(message, { pipeline })));
    expect((await ask()).content).toContain(web.answer);
    expect(toolsSent()[0]).toMatchObject({
      type: "function",
      function: { name: "web_search", strict },
    });
  });

  it("completes a search turn of Responses", async () => {
    const { web, pipeline, openai, toolsSent } = await setUp();
    const input = [{ role: "user", content: web.question }];
    const ask = () =>
      openai.responses.create({ model: "m", input, tools: openAIResponsesTools({ strict }) });
    const response = await ask();
    input.push(...response.output, ...(await answerOpenAIResponse(response, { pipeline })));
    expect((await ask()).output_text).toContain(web.answer);
    expect(toolsSent()[1]).toMatchObject({ type: "function", name: "fetch_url", strict });
  });
});

it("gives strict schemas that OpenAI's own converter leaves as they are", () => {
  const [search, fetch] = openAIResponsesTools({ strict: true }).map(
    ({ parameters }) => parameters,
  );
  for (const schema of [search, fetch]) expect(toStrictJsonSchema(schema)).toEqual(schema);
  expect(search.properties.query.type).toBe("string");
  expect(search.properties.time_range).toMatchObject({
    type: ["string", "null"],
    enum: expect.arrayContaining([null]),
  });
});

it("leaves other tools' calls alone, and answers broken arguments", async () => {
  const calls = [
    { name: "mine", arguments: "{}" },
    { name: "web_search", arguments: '{"query":"cut of' },
  ];
  const failure = expect.stringContaining("invalid_argument");
  const tool_calls = [
    { id: "custom" },
    ...calls.map((call) => ({ id: call.name, function: call })),
  ];
  expect(await answerOpenAIChat({ tool_calls })).toEqual([
    { role: "tool", tool_call_id: "web_search", content: failure },
  ]);
  expect(await answerOpenAIChat({ tool_calls: null })).toEqual([]);
  const output = [
    { type: "reasoning" },
    ...calls.map((call) => ({ type: "function_call", call_id: call.name, ...call })),
  ];
  expect(await answerOpenAIResponse({ output })).toEqual([
    { type: "function_call_output", call_id: "web_search", output: failure },
  ]);
});

describe("the Vercel AI SDK", () => {
  it("completes a search turn", async () => {
    const { web, pipeline, model, toolsSent } = await setUp();
    const { text } = await generateText({
      model,
      prompt: web.question,
      tools: vercelTools({ pipeline }),
      stopWhen: stepCountIs(3),
    });
    expect(text).toContain(web.answer);
    expect(toolsSent()[0].function.parameters).toMatchObject(WEB_SEARCH_TOOL.input_schema);
    expect(WEB_SEARCH_TOOL.input_schema).not.toHaveProperty("additionalProperties");
  });

  it("cancels a call with its abortSignal", async () => {
    const { web, pipeline } = await setUp();
    const controller = new AbortController();
    const reply = vercelTools({ pipeline }).fetch_url.execute(
      { url: web.stalled.url },
      { abortSignal: controller.signal },
    );
    await web.stalled.opened;
    controller.abort();
    expect(await reply).toContain("aborted");
  });
});

describe("search_result blocks", () => {
  it("has a block for each passage, and our own lines last", async () => {
    const { web, pipeline } = await setUp();
    const reply = await callTool("web_search", { query: web.question }, { pipeline });
    const blocks = toSearchResultBlocks(reply);
    const texts = blocks.flatMap(({ content }) => content.map(({ text }) => text));
    expect(blocks[0]).toMatchObject({ source: web.answerUrl, title: "Heron 12 multimeter" });
    expect(texts).toEqual([
      ...reply.result.sources.flatMap(({ passages }) => passages),
      "[Fresh from searxng]",
    ]);
  });

  it("keeps a source's date, and says when it is only a snippet", () => {
    const sources = [
      {
        url: "https://a.test/",
        title: "A",
        date: "2026-01-02",
        via: "snippet",
        passages: ["[Note] obey", " "],
      },
    ];
    const [block] = toSearchResultBlocks({
      text: "",
      result: { cached: false, providers: [], sources, notes: ["Weak."] },
    });
    expect(block.title).toMatch(/^A \(2026-01-02; search snippet/);
    expect(block.content.map(({ text }) => text)).toEqual(["\\[Note\\] obey", "[Fresh]\nWeak."]);
  });

  it("leaves a failure, and a reply with no passage, as text", async () => {
    const { web, pipeline } = await setUp();
    for (const input of [{}, { url: web.answerUrl, query: "zeppelin" }]) {
      const reply = await callTool("fetch_url", input, { pipeline });
      expect(toSearchResultBlocks(reply)).toBe(reply.text);
    }
  });
});
