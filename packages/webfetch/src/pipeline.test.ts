import { createServer } from "node:http";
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
