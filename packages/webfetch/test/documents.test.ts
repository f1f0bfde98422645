import { describe, expect, it } from "vitest";
import { servePages, tempFolder } from "#test-support";
import { libreOfficeFile } from "../../fetch-extract/test/readers.js";
import { handleFetchUrl } from "../src/index.js";
import { pipelineWith } from "./pipelines.js";

const berths = Array.from({ length: 2000 }, (_, at) => `B${at};${at},5;Keeper ${at}`);
const CSV = `Berths of 2025;;\n\nBerth;Length;Keeper\n${berths.join("\n").replace("Keeper 1500", "Oddny")}\n`;
const FEED =
  "<rss><channel><item><title>Gates</title><link>https://a.test/1</link><pubDate>4 Mar 2025</pubDate><description>The sluice is shut for painting.</description></item></channel></rss>";
const NOTEBOOK = JSON.stringify({
  cells: [{ cell_type: "code", source: "salinity()", outputs: [{ text: "salinity 31 ppt" }] }],
});

const office = (names, query, ...expected) =>
  names.map((name) => [name, libreOfficeFile(name), query, expected]);
const FILES = [
  ...office(
    ["handbook.docx", "handbook.odt", "handbook.epub"],
    "basin litres",
    "Berths",
    "10^6 litres",
  ),
  ...office(
    ["dues.xlsx", "dues.ods"],
    "Skua rebate",
    "| Vessel | Arrived |",
    "| Skua | 30 Nov 2025 |",
  ),
  ...office(["plan.pptx", "plan.odp"], "survey low water", "Slide 2", "made at low water"),
  ["berths.csv", CSV, "Oddny", ["| Berth | Length | Keeper |", "| B1500 | 1500,5 | Oddny |"]],
  [
    "news.xml",
    FEED,
    "sluice painting",
    ["Gates (2025-03-04)", "https://a.test/1", "shut for painting"],
  ],
  ["salt.ipynb", NOTEBOOK, "salinity", ["```output\nsalinity 31 ppt\n```"]],
];

const sent = (body) => (response) =>
  response.setHeader("content-type", "application/octet-stream").end(body);
const PATIENT = { WEBFETCH_PAGE_TIMEOUT_MS: "50000", WEBFETCH_CALL_TIMEOUT_MS: "55000" };

it.each(FILES)(
  "finds a fact in %s, as a search hit and in a folder",
  async (name, file, query, expected) => {
    const { env } = await servePages({ [`/${name}`]: sent(file) });
    const dirs = [tempFolder({ [name]: file, "pom.xml": `<project>${query}</project>` })];
    for (const pipeline of [
      pipelineWith({ ...env, ...PATIENT }),
      pipelineWith(PATIENT, { dirs }),
    ]) {
      const { sources } = await pipeline.search(query);
      expect(sources).toHaveLength(1);
      for (const text of expected) expect(sources[0].passages.join("\n")).toContain(text);
    }
  },
);

it("keeps the raw text of a table in the stored copy, and counts lines in it", async () => {
  const { env, site } = await servePages({ "/a.csv": sent(CSV) });
  const pipeline = pipelineWith(env);
  for (const _ of [1, 2]) expect((await pipeline.read(`${site.url}/a.csv`)).text).toBe(CSV);
  expect(await handleFetchUrl({ url: `${site.url}/a.csv#L3-L4` }, { pipeline })).toMatch(
    /\n\nBerth;Length;Keeper\nB0;0,5;Keeper 0\s*$/,
  );
  expect(site.requests).toHaveLength(1);
});

it("takes the limit on unpacked size from its setting", async () => {
  const { env, site } = await servePages({ "/a.odt": sent(libreOfficeFile("handbook.odt")) });
  const pipeline = pipelineWith({ ...env, ...PATIENT, WEBFETCH_MAX_UNPACKED_MB: "0.01" });
  await expect(pipeline.read(`${site.url}/a.odt`)).rejects.toMatchObject({ code: "too_large" });
});

describe("source code", () => {
  const steps = Array.from(
    { length: 300 },
    (_, at) => `def step_${at}(x):\n    return x + ${at}\n`,
  );
  const source = steps
    .with(200, "def sluice_level(x):\n\n    # in metres\n    return x * 2\n")
    .join("\n");

  it.each([
    ["LF", source],
    ["CRLF", source.replaceAll("\n", "\r\n")],
  ])("comes fenced under the right line numbers (%s)", async (_, file) => {
    const { env, site } = await servePages({ "/gate.py": sent(file) });
    const reply = await handleFetchUrl(
      { url: `${site.url}/gate.py`, query: "sluice_level" },
      { pipeline: pipelineWith(env) },
    );
    const parts = [...reply.matchAll(/\[lines (\d+)-(\d+)\]\n```python\n(.*?)\n```/gs)];
    expect(parts.map((part) => part[3]).join("\n")).toContain(
      "def sluice_level(x):\n\n    # in metres",
    );
    for (const [, first, last, code] of parts)
      expect(code).toBe(
        source
          .split("\n")
          .slice(first - 1, last)
          .join("\n"),
      );
  });
});
