import { createServer } from "node:http";
import { mainBlocks, toMarkdown } from "@webfetch/core/page";
import { extract } from "@webfetch/fetch-extract";
import { expect, it, onTestFinished } from "vitest";
import { Pipeline } from "./index.js";

function quietPipeline() {
  const pipeline = new Pipeline({
    env: {},
    cache: "off",
    models: "off",
    allowHosts: ["127.0.0.1"],
  });
  onTestFinished(() => pipeline.close());
  return pipeline;
}

it("refuses a misspelt option", () => {
  expect(() => new Pipeline({ env: {}, dir: "docs" })).toThrow('There is no option "dir".');
});

it.each([
  ["page.html", '<meta charset="windows-1252"><p>Die Pumpe fördert 40 m³ pro Stunde.</p>'],
  ["notes.md", "Die Pumpe fördert 40 m³ pro Stunde."],
  ["notes.txt", "Die Pumpe fördert 40 m³ pro Stunde."],
])("extracts %s from a string, whatever charset it declares", async (name, document) => {
  const { text } = await quietPipeline().extract(document, { url: `file:///${name}` });
  expect(text).toBe("Die Pumpe fördert 40 m³ pro Stunde.");
});

it("reads Markdown as extract() does, which differs only in giving back the source", async () => {
  const source = "---\ntitle: Pumps\n---\nUse\n===\n\n* [Prime](prime.md)<b hidden>x</b>\n";
  const origin = { url: "https://docs.test/pumps.md" };
  const alone = await extract(source, origin);
  const { markdown, cached, ...page } = await quietPipeline().extract(source, origin);
  expect({ ...alone }).toEqual({ ...page, markdown: source });
  expect(markdown).toBe("# Use\n\n- [Prime](https://docs.test/prime.md)");
  expect(toMarkdown(mainBlocks(alone))).toBe(markdown);
});

it("rejects malformed arguments as invalid, and never throws", async () => {
  const pipeline = quietPipeline();
  const calls = [
    pipeline.extract(Buffer.from("text")),
    pipeline.extract(7, { url: "file:///a.txt" }),
    pipeline.search("", null),
  ];
  const codes = await Promise.all(calls.map((call) => call.catch((error) => error.code)));
  expect(codes).toEqual(Array(3).fill("invalid_argument"));
});

it("reads a URL object", async () => {
  const server = createServer((_, response) => {
    response.setHeader("content-type", "text/plain").end("The pump lifts 12 metres.");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close());
  const url = new URL(`http://127.0.0.1:${server.address().port}/pump`);
  expect((await quietPipeline().read(url, null)).text).toBe("The pump lifts 12 metres.");
});
