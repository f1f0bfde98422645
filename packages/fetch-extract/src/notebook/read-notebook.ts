import type { Block, Page } from "@webfetch/core";
import * as v from "valibot";
import { cleanText } from "../document/clean-text.js";
import { joinParts, paragraph } from "../document/join-parts.js";
import { textBlocks } from "../document/text-blocks.js";
import { htmlBlocks } from "../html/read-html.js";
import { oneLine } from "../html/strings.js";
import { readMarkdown } from "../markdown/read-markdown.js";

/** Text is kept whole or as a list of lines. Whatever else stands there, such as a widget, is none. */
const Text = v.fallback(
  v.pipe(
    v.union([v.string(), v.array(v.string())]),
    v.transform((lines) => [lines].flat().join("")),
  ),
  "",
);
const Output = v.object({
  name: Text,
  text: Text,
  data: v.fallback(v.record(v.string(), Text), {}),
  ename: Text,
  evalue: Text,
});
type Output = v.InferOutput<typeof Output>;
// Version 3 has its cells in worksheets, its code in `input`, and cells that are headings.
const Cells = v.array(
  v.object({
    cell_type: v.string(),
    source: Text,
    input: Text,
    level: v.fallback(v.picklist([1, 2, 3, 4, 5, 6]), 1),
    outputs: v.fallback(v.array(Output), []),
  }),
);
const Metadata = v.object({
  title: Text,
  language_info: v.fallback(v.object({ name: Text }), { name: "" }),
  kernelspec: v.fallback(v.object({ language: Text }), { language: "" }),
});
const Notebook = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    cells: v.optional(Cells),
    worksheets: v.optional(v.array(v.object({ cells: Cells }))),
    metadata: v.optional(Metadata),
  }),
);

/** A long run of base64, as a picture in a cell or in its output is. Hashes and DNA have no such mix. */
const dropBase64 = (text: string): string =>
  text.replace(/[A-Za-z\d+/]{200,}={0,2}/g, (run) =>
    /[a-z]/.test(run) && /[A-Z]/.test(run) && /\d/.test(run) ? "…" : run,
  );

function listing(source: string, language: string): Block[] {
  const text = dropBase64(cleanText(source)).replace(/^\n+/, "").trimEnd();
  return text ? [{ type: "code", text, ...(language && { language }), path: [] }] : [];
}

/** A progress bar writes over its line; only what was left there is shown. */
const lastDrawn = (text: string): string =>
  text
    .split(/\r?\n/)
    .map((line) => line.split("\r").findLast(Boolean) ?? "")
    .join("\n");

function markdownBlocks(source: string, url: string): Block[] {
  const text = cleanText(source).replace(/!\[([^[\]]*)\]\((?:data|attachment):[^()]*\)/g, "$1");
  // The blank line keeps a rule at the top of a cell from being read as front matter.
  return readMarkdown(`\n${dropBase64(text)}`, url).blocks;
}

function outputBlocks({ text, data, ename, evalue }: Output, url: string): Block[] {
  if (ename) return listing(`${ename}: ${evalue}`, "output");
  const { "text/html": html = "", "text/markdown": markdown, "text/plain": plain = text } = data;
  if (markdown) return markdownBlocks(markdown, url);
  // The plain form of a picture or of HTML is often only the name of its class.
  const isStandIn = /^<[^\n]*>$/.test(plain.trim()) || !plain;
  const formula = cleanText(data["text/latex"] ?? "").trim();
  if (isStandIn && formula) return [paragraph(formula)];
  const rich =
    html.includes("<table") || isStandIn ? htmlBlocks(html, { url, isFragment: true }) : [];
  if (rich.length > 0) return rich;
  const isPicture = Object.keys(data).some((type) => type.startsWith("image/"));
  return [
    ...(isPicture && isStandIn ? [] : listing(lastDrawn(plain), "output")),
    ...(isPicture ? [paragraph("[picture]")] : []),
  ];
}

/** What a cell prints is saved in as many pieces as it was flushed in. */
function joinStreams(outputs: Output[]): Output[] {
  const joined: Output[] = [];
  for (const output of outputs) {
    const last = joined.at(-1);
    if (output.name && last?.name === output.name) last.text += output.text;
    else joined.push(output);
  }
  return joined;
}

/** A Jupyter notebook. One that can't be parsed is given as text, and says so. */
export function readNotebook(text: string, url: string): Page {
  const { success, output } = v.safeParse(Notebook, text);
  const cells = success
    ? (output.cells ?? output.worksheets?.flatMap((sheet) => sheet.cells))
    : undefined;
  if (!success || !cells) {
    const notes = ["This is not a valid notebook, so its text is shown. It may be cut short."];
    return { url, title: "", notes, blocks: textBlocks(dropBase64(cleanText(text))) };
  }
  const { metadata } = output;
  const language =
    /^[\w+#-]*/
      .exec(metadata?.language_info.name || metadata?.kernelspec.language || "")?.[0]
      .toLowerCase() ?? "";
  const blocks = joinParts(
    cells.flatMap(({ cell_type: type, source, input, level, outputs }) => {
      if (type === "markdown") return [markdownBlocks(source, url)];
      if (type === "heading") return [markdownBlocks(`${"#".repeat(level)} ${source}`, url)];
      return [
        listing(source || input, type === "code" ? language : ""),
        ...joinStreams(outputs).map((each) => outputBlocks(each, url)),
      ];
    }),
  );
  const title =
    oneLine(metadata?.title ?? "") || blocks.find((block) => block.type === "heading")?.text;
  return { url, title: title ?? "", blocks };
}
