import { isUnspaced, stem, terms, words } from "@webfetch/core/text";
import { hasColour, printNote, type Style, styleFor } from "./output.js";

const NOTE = "[Note] ";
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}_]*/gu;
const TOO_COMMON =
  /^(.{1,2}|the|and|for|are|was|how|what|who|when|where|why|which|does|can|with|from)$/;

function highlighter(query: string, style: Style): (line: string) => string {
  const topical = words(query)
    .flatMap((word) => word.split("."))
    .filter((word) => isUnspaced(word) || !TOO_COMMON.test(word));
  const wanted = new Set(terms(topical.join(" ")));
  const mark = (text: string): string => style(["bold", "yellow"], text);
  const markPairs = (run: string): string => {
    const characters = [...run];
    const pairAt = (at: number): boolean => wanted.has(`${characters[at]}${characters[at + 1]}`);
    return characters
      .map((each, at) => (pairAt(at) || pairAt(at - 1) ? mark(each) : each))
      .join("");
  };
  return (line) =>
    line.replace(WORD, (word) => {
      if (isUnspaced(word)) return markPairs(word);
      return wanted.has(stem(words(word)[0] ?? "")) ? mark(word) : word;
    });
}

function colour(lines: string[], query: string): string[] {
  const style = styleFor(process.stdout);
  const highlight = highlighter(query, style);
  return lines.map((line, at) => {
    if (at === 0 || /^\[(Next|Outline)\] /.test(line)) return style("dim", line);
    if (line.startsWith("[Source ")) return style(["bold", "cyan"], line);
    if (lines[at - 1]?.startsWith("[Source ")) return style("blue", line);
    return /^#{1,6} /.test(line) ? style("bold", line) : highlight(line);
  });
}

/** Prints a tool's reply. Its notes go to stderr, unless they are all that it has to say. */
export function printReply(
  text: string,
  { query, hasPassages }: { query: string; hasPassages: boolean },
): void {
  const lines = text.split("\n").filter((line) => {
    const movesOut = hasPassages && line.startsWith(NOTE);
    if (movesOut) printNote(line.slice(NOTE.length));
    return !movesOut;
  });
  console.log((hasColour(process.stdout) ? colour(lines, query) : lines).join("\n"));
}
