import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { needs, realModelDir, serve, tempFolder, writeFiles } from "#test-support";
import { localModels } from "./index.js";

const EMBEDDER = "Xenova/all-MiniLM-L6-v2";
const QUERY = "Who is in charge of the lighthouse?";
const PASSAGES = [
  "The lighthouse battery is slow to charge in winter.",
  "Ida Voss has been the keeper of the lighthouse since 1901.",
  "Barley is sown in spring.",
];
const soon = () => ({ signal: AbortSignal.timeout(50_000), deadline: Date.now() + 50_000 });

function open(folder, hubUrl) {
  const models = localModels({ folder, hubUrl });
  onTestFinished(() => models.close());
  return models;
}

it("says how to add the runtime, and loads nothing without it", () => {
  const folder = tempFolder();
  expect(open(folder).status()).toEqual({
    folder,
    installRuntime: expect.stringMatching(/^npm install --prefix ".*@huggingface\/transformers@4$/),
  });
  expect(open(folder).load()).toBeUndefined();
});

it("downloads what the hub has, with progress, and reports the rest", async () => {
  const hub = await serve(({ url }, response) =>
    response.writeHead(url.pathname.includes(EMBEDDER) ? 200 : 403).end("{}"),
  );
  const models = open(tempFolder(), hub.url);
  const files = new Set();
  const failures = await models.pull({ onProgress: ({ file }) => files.add(file) });
  expect(models.status()).toMatchObject({ embedder: EMBEDDER, reranker: undefined });
  expect(files).toContain("onnx/model_quantized.onnx");
  expect(failures).toMatchObject([{ code: "model_failed", status: 403 }]);
});

it("pulls both models from a hub that has their ONNX files", async () => {
  const hub = await serve((_, response) => response.end("{}"));
  const models = open(tempFolder(), hub.url);
  expect(await models.pull()).toEqual([]);
  expect(models.status()).toMatchObject({
    embedder: EMBEDDER,
    reranker: "Xenova/ms-marco-MiniLM-L-6-v2",
  });
});

it("stores nothing from a host that stalls or sends a login page", async () => {
  const folder = tempFolder();
  const stalling = await serve(() => {});
  expect(await open(folder, stalling.url).pull({ signal: AbortSignal.timeout(100) })).toMatchObject(
    [{ code: "timeout" }],
  );
  const portal = await serve((_, response) => response.end("<html>Sign in</html>"));
  expect(await open(folder, portal.url).pull()).toMatchObject([{ code: "model_failed" }]);
  expect(readdirSync(folder)).toEqual([]);
});

it("rejects, and does not crash, when the runtime throws", async () => {
  const folder = tempFolder({
    "node_modules/@huggingface/transformers/index.js": 'throw new Error("no binary");',
  });
  for (const file of ["config.json", "tokenizer.json", "tokenizer_config.json", "onnx/model.onnx"])
    writeFiles(folder, { [`${EMBEDDER}/${file}`]: "{}" });
  await expect(open(folder).load().ready(soon().signal)).rejects.toThrow("no binary");
});

needs("the models of .ci/models", realModelDir())("the real weights", () => {
  const best = (scores) => scores.indexOf(Math.max(...scores));

  it("rerank by meaning, not by shared words", async () => {
    const scores = await open(realModelDir()).load().scorer.score(QUERY, PASSAGES, soon());
    expect(best(scores)).toBe(1);
    expect(scores[2]).toBeLessThan(-4);
  });

  it("embed like meanings close together", async () => {
    const texts = ["how tall is the tower", "height of the tower", "price of barley"];
    const [tall, height, barley] = await open(realModelDir()).load().embedder.embed(texts, soon());
    const cosine = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
    expect(cosine(tall, tall)).toBeCloseTo(1);
    expect(cosine(tall, height)).toBeGreaterThan(0.8);
    expect(cosine(tall, barley)).toBeLessThan(0.3);
  });

  it("score by embeddings when the reranker is missing", async () => {
    const folder = tempFolder();
    for (const part of ["node_modules", "Xenova"])
      symlinkSync(join(realModelDir(), part), join(folder, part));
    const scores = await open(folder).load().scorer.score(QUERY, PASSAGES, soon());
    expect(scores[1]).toBeGreaterThan(scores[2] + 3);
  });

  it.each([
    ["Wer kümmert sich um den Turm?", "Der Turm ist weiss und die Lampe ist neu."],
    ["谁看守灯塔", "灯塔由沃斯看守。"],
  ])("pass on %s", async (query, passage) => {
    expect(
      await open(realModelDir()).load().scorer.score(query, [passage, passage], soon()),
    ).toEqual([]);
  });

  it("score only the first passages when time is short", async () => {
    const { scorer, ready } = open(realModelDir()).load();
    await ready(soon().signal);
    const scores = await scorer.score(QUERY, Array(5000).fill(PASSAGES[1]), {
      ...soon(),
      deadline: Date.now() + 1500,
    });
    expect(scores.length).toBeGreaterThan(0);
    expect(scores.length).toBeLessThan(5000);
  });

  it("reject when their process is killed", async () => {
    const { scorer, ready } = open(realModelDir()).load();
    await ready(soon().signal);
    const scoring = scorer.score(QUERY, Array(5000).fill(PASSAGES[1]), soon());
    process.kill(
      Number(execFileSync("pgrep", ["-n", "-P", String(process.pid), "-f", "model-process"])),
      "SIGKILL",
    );
    await expect(scoring).rejects.toMatchObject({ code: "model_failed" });
  });
});
