import { extract } from "@webfetch/fetch-extract";
import { markdownTable } from "../report.js";
import { cpuMs } from "./cost.js";
import { collectGarbage, SENTENCE } from "./growth.js";
import {
  docx,
  epub,
  openDocument,
  pptx,
  shape,
  sheetRow,
  wordParagraph,
  xlsx,
} from "./internals.js";

interface Sample {
  /** What it is made of, and how many of them the small file has. */
  unit: string;
  count: number;
  write(numbers: number[]): Uint8Array | string;
}

const ROUNDS = 3;
const PROSE = `${SENTENCE} `.repeat(3);
const HEADER = ["Name", "Flow", "Head", "Note"];

const name = (number: number): string => `Pump ${number}`;
const values = (number: number): (string | number)[] => [
  name(number),
  number * 7,
  number / 8,
  "Primed",
];
const each = (numbers: number[], piece: (number: number) => string): string =>
  numbers.map(piece).join("");
const odfRow = (cells: (string | number)[]): string =>
  `<table:table-row>${cells.map((cell) => `<table:table-cell><text:p>${cell}</text:p></table:table-cell>`).join("")}</table:table-row>`;
const delimited = (delimiter: string): Sample => ({
  unit: "rows",
  count: 4000,
  write: (all) =>
    [HEADER, ...all.map(values)].map((row) => `"${row.join(`"${delimiter}"`)}"`).join("\r\n"),
});

const SAMPLES: Record<string, Sample> = {
  docx: {
    unit: "sections",
    count: 1000,
    write: (all) =>
      docx(each(all, (n) => wordParagraph(name(n), "Heading1") + wordParagraph(PROSE).repeat(2))),
  },
  xlsx: {
    unit: "rows",
    count: 3000,
    write: (all) => xlsx(sheetRow(...HEADER) + each(all, (n) => sheetRow(...values(n)))),
  },
  pptx: {
    unit: "slides",
    count: 150,
    write: (all) => pptx(all.map((n) => shape("title", name(n)) + shape("body", PROSE).repeat(3))),
  },
  odt: {
    unit: "sections",
    count: 1000,
    write: (all) =>
      openDocument(
        "text",
        each(all, (n) => `<text:h>${name(n)}</text:h>${`<text:p>${PROSE}</text:p>`.repeat(2)}`),
      ),
  },
  ods: {
    unit: "rows",
    count: 3000,
    write: (all) =>
      openDocument(
        "spreadsheet",
        `<table:table>${[HEADER, ...all.map(values)].map(odfRow).join("")}</table:table>`,
      ),
  },
  odp: {
    unit: "slides",
    count: 500,
    write: (all) =>
      openDocument(
        "presentation",
        each(
          all,
          (n) =>
            `<draw:page><draw:frame presentation:class="title"><text:p>${name(n)}</text:p></draw:frame><draw:frame>${`<text:p>${PROSE}</text:p>`.repeat(3)}</draw:frame></draw:page>`,
        ),
      ),
  },
  epub: {
    unit: "chapters",
    count: 50,
    write: (all) => epub(all.map((n) => `<h1>${name(n)}</h1>${`<p>${PROSE}</p>`.repeat(40)}`)),
  },
  ipynb: {
    unit: "pairs of cells",
    count: 400,
    write: (all) =>
      JSON.stringify({
        cells: all.flatMap((n) => [
          { cell_type: "markdown", source: [`## ${name(n)}\n`, PROSE] },
          { cell_type: "code", source: [`prime(${n})`], outputs: [{ text: [PROSE] }] },
        ]),
      }),
  },
  rss: {
    unit: "entries",
    count: 500,
    write: (all) =>
      `<rss><channel>${each(all, (n) => `<item><title>${name(n)}</title><link>https://example.com/${n}</link><pubDate>Tue, 04 Mar 2025 10:00:00 GMT</pubDate><description><![CDATA[<p>${PROSE}</p>]]></description></item>`)}</channel></rss>`,
  },
  atom: {
    unit: "entries",
    count: 500,
    write: (all) =>
      `<feed>${each(all, (n) => `<entry><title>${name(n)}</title><link href="/${n}"/><updated>2025-03-04T10:00:00Z</updated><content>${PROSE}</content></entry>`)}</feed>`,
  },
  csv: delimited(";"),
  tsv: delimited("\t"),
};

/** Gives a function that measures the mean CPU time of so many reads. */
function timer(
  extension: string,
  { write }: Sample,
  count: number,
  runs: number,
): () => Promise<number> {
  const bytes = Buffer.from(write(Array.from({ length: count }, (_, at) => at + 1)));
  async function readAll(): Promise<void> {
    for (let run = 0; run < runs; run++) {
      const { markdown } = await extract(bytes, { url: `https://example.com/pumps.${extension}` });
      if (!markdown.includes(name(count)))
        throw new Error(`The ${extension} file was not read to its end.`);
    }
  }
  return async () => {
    collectGarbage();
    return (await cpuMs(readAll)) / runs;
  };
}

/** The small file is read ten times for each read of the large one, so that both pay for their garbage. */
export async function formatGrowthTable(): Promise<string> {
  const rows: string[][] = [];
  for (const [extension, sample] of Object.entries(SAMPLES)) {
    const { count, unit } = sample;
    const [timeSmall, timeLarge] = [
      timer(extension, sample, count, 10),
      timer(extension, sample, count * 10, 1),
    ];
    let [small, large] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (let round = 0; round < ROUNDS; round++) {
      small = Math.min(small, await timeSmall());
      large = Math.min(large, await timeLarge());
    }
    rows.push([
      extension,
      `${count.toLocaleString("en")} ${unit}`,
      small.toFixed(0),
      large.toFixed(0),
      (large / small).toFixed(1),
    ]);
  }
  return markdownTable(
    ["Format", "Small file", "CPU ms", "CPU ms, ten times the size", "ratio"],
    rows,
  );
}
