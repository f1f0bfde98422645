import { execFileSync } from "node:child_process";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { extract } from "@webfetch/fetch-extract";
import { markdownTable } from "../report.js";
import { cpuMs, toOwnMarkdown } from "./cost.js";
import { bytesOf, type LabelledPage } from "./labelled-pages.js";

const MB = 1_000_000;
const URL = "https://example.com/";
export const SENTENCE =
  "The pump moves 3,300 litres an hour, and has to be primed before it starts.";

interface Shape {
  opening?: string;
  piece(count: number): string;
}

const SHAPES: Record<string, Shape> = {
  article: {
    piece: (count) =>
      `<section><h2>Part ${count}</h2><p>${SENTENCE} <a href="/${count}">More</a></p><p>${SENTENCE} ${SENTENCE}</p><ul><li>${SENTENCE}</li></ul><pre>run --step ${count}</pre></section>`,
  },
  table: {
    opening: "<table><tr><th>Row</th><th>Name</th><th>Flow</th></tr>",
    piece: (count) => `<tr><td>${count}</td><td>Pump ${count}</td><td>3,300</td></tr>`,
  },
  "one paragraph": { opening: "<p>", piece: () => `${SENTENCE} ` },
  "short lines": { piece: (count) => `<p>Line ${count}</p>` },
  nested: { piece: (count) => `<div class="level">Level ${count}` },
};

function pageOf({ opening = "", piece }: Shape, size: number): Buffer {
  const bytes = Buffer.alloc(size, " ");
  let length = bytes.write(`<!doctype html>${opening}`);
  for (let count = 0; length < size - 1000; count++) length += bytes.write(piece(count), length);
  return bytes;
}

export function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
}

/** Mean CPU time over 10 MB of such pages, so that both sizes pay for their garbage. */
async function msFor(shape: Shape, size: number): Promise<number> {
  const bytes = pageOf(shape, size);
  const runs = (10 * MB) / size;
  await toOwnMarkdown(bytes, URL);
  collectGarbage();
  const readAll = async (): Promise<void> => {
    for (let run = 0; run < runs; run++) await toOwnMarkdown(bytes, URL);
  };
  return (await cpuMs(readAll)) / runs;
}

/** Run in a process of its own, since a peak can't be reset. */
export async function printPeakMemory(name: string): Promise<void> {
  const shape = SHAPES[name];
  if (!shape) throw new Error(`Choose a shape from: ${Object.keys(SHAPES).join(", ")}.`);
  await toOwnMarkdown(pageOf(shape, 20 * MB), URL);
  console.log(Math.round((process.resourceUsage().maxRSS * 1024) / MB));
}

export async function growthTable(): Promise<string> {
  const rows: string[][] = [];
  for (const [name, shape] of Object.entries(SHAPES)) {
    const [small, large] = [await msFor(shape, 0.5 * MB), await msFor(shape, 5 * MB)];
    const peak = execFileSync(process.execPath, [process.argv[1] ?? "", "extraction-peak", name]);
    rows.push([
      name,
      small.toFixed(0),
      large.toFixed(0),
      (large / small).toFixed(1),
      peak.toString().trim(),
    ]);
  }
  const header = ["Page", "CPU ms, 0.5 MB", "CPU ms, 5 MB", "ratio", "peak MB of memory, 20 MB"];
  const note =
    "At 5 MB, the short lines and the nest have too many blocks for the model, which is skipped.";
  return `${markdownTable(header, rows)}\n\n${note}`;
}

/** Keeps every title, so that a string which pins its whole document would show. */
export async function heapTable(pages: LabelledPage[]): Promise<string> {
  const titles: string[] = [];
  const marks = [100, 250, 500, 750, 1000];
  const sizes: string[] = [];
  for (const page of pages.slice(0, marks.at(-1))) {
    const result = await extract(bytesOf(page), { url: page.url }).catch(() => undefined);
    if (!marks.includes(titles.push(result?.title ?? ""))) continue;
    await new Promise(setImmediate);
    collectGarbage();
    sizes.push((process.memoryUsage().heapUsed / MB).toFixed(1));
  }
  return markdownTable(["Pages read", ...marks.map(String)], [["Heap, MB", ...sizes]]);
}
