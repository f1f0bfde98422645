import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { repoPath, runNode } from "#test-support";
import { reader, site } from "../../test/readers.js";
import { lines, writeManual, writePdf } from "../../test/write-pdf.js";

const table = (rows: number) =>
  Buffer.from(
    `<table><tr><th>Part<th>Price${"<tr><td>A washer of some kind<td>0.05".repeat(rows)}</table>`,
  );
const BIG = table(50_000);
const labels = { url: "file:///parts.html" };

/** Whether the event loop got a turn before `work` was done. */
async function yields(work: () => Promise<unknown>) {
  let turned = false;
  setImmediate(() => {
    turned = true;
  });
  await work();
  return turned;
}

describe("the worker pool", () => {
  it("reads a small page in place and a big one off this thread", async () => {
    const pages = reader();
    await pages.extract(table(1), labels);
    expect(await yields(() => pages.extract(table(10), labels))).toBe(false);
    expect(await yields(() => pages.extract(BIG, labels))).toBe(true);
  });

  it("starts no worker for a page that is long only in its scripts", async () => {
    const pages = reader();
    await pages.extract(table(1), labels);
    const page = Buffer.from(`<script>${"let a = 1;".repeat(300_000)}</script>${table(50)}`);
    expect(await yields(() => pages.extract(page, labels))).toBe(false);
  });

  it.each([
    ["prose with few tags", `<p>${"A washer of some kind. ".repeat(80_000)}</p>`],
    [
      "an article inside a script",
      `<script type="application/ld+json">{"@type":"Article","articleBody":"${"A washer of some kind. ".repeat(80_000)}"}</script>`,
    ],
  ])("reads long %s off this thread", async (_, html) => {
    const pages = reader();
    await pages.extract(table(1), labels);
    expect(await yields(() => pages.extract(Buffer.from(html), labels))).toBe(true);
  });

  it("answers more documents than it has workers", async () => {
    const pages = reader();
    const texts = ["one", "two", "three", "four", "five", "six"];
    const read = await Promise.all(
      texts.map((text) => pages.extract(writePdf([lines(72, 72, [text])]), labels)),
    );
    expect(read.map(({ blocks }) => blocks[0])).toMatchObject(texts.map((text) => ({ text })));
  });

  it("answers a short PDF while long ones fill the workers and their queue", async () => {
    const pages = reader();
    const manual = writeManual(5000);
    let done = 0;
    const long = Array.from({ length: 6 }, () =>
      pages.extract(manual, labels).then(
        () => done++,
        ({ code }) => code,
      ),
    );
    await pages.extract(writePdf([lines(72, 72, ["short"])]), labels);
    expect(done).toBe(0);
    await pages.close();
    expect(new Set(await Promise.all(long))).toEqual(new Set(["aborted"]));
  });

  it("stops workers at the deadline and replaces them", async () => {
    const pages = reader();
    const stopped = Array.from({ length: 6 }, () =>
      pages.extract(BIG, labels, { signal: AbortSignal.timeout(5) }).catch(({ code }) => code),
    );
    expect(new Set(await Promise.all(stopped))).toEqual(new Set(["timeout"]));
    expect((await pages.extract(BIG, labels)).blocks).toMatchObject([{ rows: { length: 50_000 } }]);
  });

  it("ends running and waiting work when closed", async () => {
    const pages = reader();
    const running = Array.from({ length: 6 }, () =>
      pages.extract(BIG, labels).catch(({ code }) => code),
    );
    await pages.close();
    expect(new Set(await Promise.all(running))).toEqual(new Set(["aborted"]));
  });

  it("leaves nothing that keeps a process alive, and prints nothing", async () => {
    const server = await site({
      "/": writePdf(["BT /unknown 10 Tf 72 700 Td (text) Tj ET bad-operator"]),
    });
    const built = (name: string) => pathToFileURL(repoPath("packages", name, "dist/index.js"));
    const script = `
      import { createHttp } from "${built("http")}";
      import { createReader } from "${built("fetch-extract")}";
      const reader = createReader({ http: createHttp({ allowHosts: ["${server.host}"] }), pageTimeoutMs: 40000 });
      console.log((await reader.read("${server.url}")).page.blocks[0].text);
      setTimeout(() => console.log("still alive"), 2000).unref();`;
    expect(await runNode(["--input-type=module", "-e", script])).toEqual({
      code: 0,
      stdout: "text\n",
      stderr: "",
    });
  });
});
