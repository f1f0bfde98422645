import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { openDatabase } from "@webfetch/cache";
import { extract } from "@webfetch/fetch-extract";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { callContext, needs, repoPath, runNode, tempFolder, writeFiles } from "#test-support";
import { describeEachDriver } from "../../cache/test/each-driver.js";
import { local } from "./local.js";

const newDatabase = () => {
  const path = join(tempFolder(), "index.db");
  return () => openDatabase(path);
};

function open(folder, options = {}) {
  const read = vi.fn((bytes, source) => extract(bytes, source));
  const provider = local({ folders: [folder], extract: read, ...options });
  onTestFinished(provider.close);
  const notes = [];
  const context = { ...callContext(), note: (text) => notes.push(text) };
  const find = async (query) =>
    (await provider.search({ query, count: 10 }, context)).map(({ url }) =>
      relative(folder, fileURLToPath(url)),
    );
  const warnings = () =>
    context.events.filter(({ type }) => type === "warning").map(({ message }) => message);
  return { provider, find, read, notes, warnings, events: context.events };
}

describeEachDriver(() => searchesFolders(newDatabase));
describe("in memory", () => searchesFolders(() => undefined));

function searchesFolders(database) {
  const over = (files) => {
    const folder = tempFolder(files);
    return { folder, ...open(folder, { openDatabase: database() }) };
  };

  it("finds a phrasal verb by its one-word spelling", async () => {
    const { find } = over({
      "a.md": "# Setup\n\nLight the lamp.",
      "b.md": "# Steps\n\nA step, then a step.",
    });
    expect(await find("how do I set up step by step")).toEqual(["a.md"]);
  });

  it("finds HTML, Markdown and text by stem, in any script and letter case", async () => {
    const { find } = over({
      "a.HTML": "<title>Pumps</title><p>Priming the pumps takes a minute.</p>",
      "sub/b #1.Md": "# 東京\n\n東京タワーの高さは333メートルです。",
      "c.txt": "Максимальное давление. Set max_tokens in C++.",
      "d.png": "priming",
    });
    expect(await find("How do I prime a pump?")).toEqual(["a.HTML"]);
    expect(await find("タワーの高さ")).toEqual(["sub/b #1.Md"]);
    for (const query of ["давление", "max_tokens", "tokens", "c++"])
      expect(await find(query)).toEqual(["c.txt"]);
    for (const query of ["zebra", '" * ( ^', "NEAR(x AND) head:"])
      expect(await find(query)).toEqual([]);
  });

  it("indexes no key or environment file", async () => {
    const { find } = over({
      "prod.env.txt": "PASSWORD=walrus",
      "id_rsa.txt": "walrus",
      "deploy.txt": "-----BEGIN RSA PRIVATE KEY-----\nwalrus",
      "environment.md": "walrus",
      "keys.html": "<p>walrus</p>",
    });
    expect((await find("walrus")).sort()).toEqual(["environment.md", "keys.html"]);
  });

  it("follows files that change, appear and vanish, and reads only those", async () => {
    const { folder, find, read } = over({ "a.md": "apple", "b.md": "berry", "c.md": "cherry" });
    expect(await find("apple")).toEqual(["a.md"]);
    writeFiles(folder, { "a.md": "melon", "d.md": "apple" });
    rmSync(join(folder, "b.md"));
    expect([await find("apple"), await find("melon"), await find("berry")]).toEqual([
      ["d.md"],
      ["a.md"],
      [],
    ]);
    expect(read).toHaveBeenCalledTimes(5);
  });

  it("puts a long page's answering section above a table of contents", async () => {
    const filler = Array.from(
      { length: 200 },
      (_, n) => `## Topic ${n}\n\nUnrelated words about item ${n}.`,
    ).join("\n\n");
    const { find } = over({
      "manual.md": `${filler}\n\n## Flushing\n\nThe boiler valve is flushed every spring.`,
      "contents.md":
        "- [Flushing](manual.md#a)\n- [Boiler valve](manual.md#b)\n- [Flushing the boiler valve](manual.md#c)",
      "faq.md": "When is it that I do this? How do I do that, and when?",
    });
    expect((await find("When do I flush the boiler valve?"))[0]).toBe("manual.md");
  });

  it("warns once of a file it can't read, and goes on", async () => {
    const { find, warnings } = over({
      "bad.txt": new Uint8Array([0x50, 0x4b, 3, 4, 0, 0, 0, 0]),
      "empty.md": "",
      "a.md": "apple",
    });
    for (let call = 0; call < 2; call++) expect(await find("apple")).toEqual(["a.md"]);
    expect(warnings()).toEqual([expect.stringMatching(/^Skipped .*bad\.txt/)]);
  });
}

it("leaves out dotfiles, node_modules, links that lead outside, and a page's source", async () => {
  const outside = tempFolder({ "x.md": "apple" });
  const folder = tempFolder({
    ".hidden.md": "apple",
    ".git/a.md": "apple",
    "node_modules/a.md": "apple",
    "a.html": "<p>apple",
    "_sources/a.rst.txt": "apple",
  });
  symlinkSync(outside, join(folder, "linked"));
  symlinkSync(join(outside, "x.md"), join(folder, "x.md"));
  symlinkSync(folder, join(folder, "loop"));
  expect(await open(folder).find("apple")).toEqual(["a.html"]);
});

it("names a folder that is missing, a file, or without documents", async () => {
  const folder = tempFolder({ "a.png": "" });
  await expect(open(join(folder, "nope")).find("x")).rejects.toMatchObject({
    code: "invalid_setting",
    message: expect.stringContaining("nope does not exist"),
  });
  await expect(open(join(folder, "a.png")).find("x")).rejects.toThrow("is a file");
  const { find, notes } = open(folder);
  await find("x");
  expect(notes).toEqual([expect.stringContaining("no HTML, Markdown, text or PDF file")]);
});

it("keeps folders apart in one database, and lists a file in nested folders once", async () => {
  const options = { openDatabase: newDatabase() };
  const [first, second] = [tempFolder({ "sub/a.md": "apple" }), tempFolder({ "b.md": "apple" })];
  expect(
    await open(first, { ...options, folders: [first, join(first, "sub")] }).find("apple"),
  ).toEqual(["sub/a.md"]);
  expect(await open(second, options).find("apple")).toEqual(["b.md"]);
});

const manyFiles = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.md`, `Note word${n}`]));

it("resumes an interrupted first index, with progress, and then has nothing to do", async () => {
  const folder = tempFolder(manyFiles(20));
  const options = { openDatabase: newDatabase() };
  const controller = new AbortController();
  const emit = ({ done }) => done === 8 && controller.abort();
  const first = open(folder, options);
  await expect(
    first.provider.update(callContext({ signal: controller.signal, emit })),
  ).rejects.toMatchObject({ code: "aborted" });
  await new Promise((resolve) => setTimeout(resolve, 200));

  const second = open(folder, options);
  expect(await second.find("word7")).toEqual(["7.md"]);
  const left = second.read.mock.calls.length;
  expect(left).toBeLessThanOrEqual(12);
  expect(second.events.at(-1)).toMatchObject({ type: "index", done: second.events[0].total });

  const third = open(folder, options);
  expect(await third.find("word19")).toEqual(["19.md"]);
  expect([third.read.mock.calls, third.events]).toEqual([[], []]);
});

it.each([
  ["is missing", () => undefined],
  ["can't be written", () => newDatabase()().exec("PRAGMA query_only = ON")],
])("answers from memory, with one warning, if the database %s", async (_, openDatabase) => {
  const { find, warnings } = open(tempFolder({ "a.md": "apple" }), { openDatabase });
  for (let call = 0; call < 2; call++) expect(await find("apple")).toEqual(["a.md"]);
  expect(warnings()).toEqual([expect.stringContaining("kept in memory")]);
});

it("lets four processes build one index at once", async () => {
  const folder = tempFolder(manyFiles(150));
  const path = join(tempFolder(), "index.db");
  const built = (name) =>
    JSON.stringify(pathToFileURL(repoPath("packages", name, "dist/index.js")).href);
  const script = `
    import { openDatabase } from ${built("cache")};
    import { extract } from ${built("fetch-extract")};
    import { local } from ${built("provider-local")};
    const [folder, path] = process.argv.slice(1);
    const emit = (event) => event.type === "warning" && console.log(event.message);
    const provider = local({ folders: [folder], extract, openDatabase: () => openDatabase(path) });
    const hits = await provider.search({ query: "note", count: 999 }, { signal: new AbortController().signal, emit });
    console.log(hits.length);`;
  const runs = await Promise.all(
    [1, 2, 3, 4].map(() => runNode(["--input-type=module", "-e", script, folder, path])),
  );
  expect(runs.map(({ stdout, stderr }) => stdout + stderr)).toEqual(Array(4).fill("150\n"));
});

const POSTGRES = "/usr/share/doc/postgresql-doc-15/html";

needs("postgresql-doc-15", existsSync(POSTGRES))("a real manual", () => {
  it("has the right page among the first three", async () => {
    const { find } = open(POSTGRES, { openDatabase: newDatabase() });
    for (const [question, page] of [
      ["What is the default value of max_connections?", "runtime-config-connection.html"],
      ["What is the default transaction isolation level?", "transaction-iso.html"],
      ["How do I write a recursive query?", "queries-with.html"],
      ["What does error code 23505 mean?", "errcodes-appendix.html"],
      ["range of the bigint type", "datatype-numeric.html"],
    ]) {
      expect((await find(question)).slice(0, 3)).toContain(page);
    }
  }, 300_000);
});

const PDF = "/usr/share/R/doc/manual/R-data.pdf";

needs("r-doc-pdf", existsSync(PDF))("a real PDF", () => {
  it("is found by its text", async () => {
    const { find } = open(tempFolder({ "manual.PDF": readFileSync(PDF), "other.md": "Apples" }));
    expect(await find("How do I read Excel spreadsheets?")).toEqual(["manual.PDF"]);
  });
});
