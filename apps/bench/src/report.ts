import { readFileSync, writeFileSync } from "node:fs";
import { repoPath } from "./paths.js";

let writesDocs = false;

export function writeToDocs(enabled: boolean): void {
  writesDocs = enabled;
}

export function markdownTable(header: string[], rows: (string | number)[][]): string {
  const line = (cells: (string | number)[]): string => `| ${cells.join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

/** Prints a result and, under `--write`, puts it between its markers in docs/benchmarks.md. */
export function publish(name: string, markdown: string): void {
  console.log(`${markdown}\n`);
  if (!writesDocs) return;
  const path = repoPath("docs/benchmarks.md");
  const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const page = readFileSync(path, "utf8");
  const [start, end] = [page.indexOf(open), page.indexOf(close)];
  if (start < 0 || end < start)
    throw new Error(`docs/benchmarks.md has no ${open} … ${close} markers.`);
  writeFileSync(path, `${page.slice(0, start)}${open}\n${markdown}\n${page.slice(end)}`);
}

/** Under `--write`, saves a picture in docs/. */
export function publishFile(name: string, content: string): void {
  if (writesDocs) writeFileSync(repoPath("docs", name), content);
}
