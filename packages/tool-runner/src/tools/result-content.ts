import type Anthropic from "@anthropic-ai/sdk";
import { isBlank, wellFormed } from "../content.js";

export type ResultContent = NonNullable<Anthropic.ToolResultBlockParam["content"]>;
type Block = Exclude<ResultContent, string>[number];

const NO_OUTPUT = "(no output)";
const TEXT_FIELDS = ["type", "text", "cache_control", "citations"];

const textBlock = (text: string): Anthropic.TextBlockParam => ({ type: "text", text });

/** Strict, so that rows of data which happen to have a `type` are sent as JSON. */
function isBlock(value: unknown): value is Block {
  const block: Record<string, unknown> = Object(value);
  switch (block.type) {
    case "text":
      return (
        typeof block.text === "string" &&
        Object.keys(block).every((key) => TEXT_FIELDS.includes(key))
      );
    case "search_result":
      return (
        typeof block.source === "string" &&
        typeof block.title === "string" &&
        Array.isArray(block.content) &&
        block.content.every((inner) => isBlock(inner) && inner.type === "text")
      );
    case "image":
    case "document":
      return typeof Object(block.source).type === "string";
    case "tool_reference":
      return typeof block.tool_name === "string";
    case "browser_state":
      return true;
    default:
      return false;
  }
}

/** The blocks with every text passed through `edit`, less those left blank and cache markers. */
function editText(blocks: Block[], edit: (text: string) => string): Block[] {
  const editOne = ({ text }: Anthropic.TextBlockParam): Anthropic.TextBlockParam[] => {
    const edited = edit(text);
    return isBlank(edited) ? [] : [textBlock(edited)];
  };
  return blocks.flatMap(({ cache_control: _marker, ...block }): Block[] => {
    if (block.type === "text") return editOne(block);
    if (block.type !== "search_result") return [block];
    const content = block.content.flatMap(editOne);
    return content.length > 0 ? [{ ...block, content }] : [];
  });
}

/** The API takes search results only among themselves. Beside other blocks they become text. */
function unmix(blocks: Block[]): Block[] {
  if (blocks.every(({ type }) => type === "search_result")) return blocks;
  return blocks.map((block) => {
    if (block.type !== "search_result") return block;
    const lines = [block.title, block.source, ...block.content.map(({ text }) => text)];
    return textBlock(lines.join("\n"));
  });
}

function toJson(value: unknown): string {
  const plain = (_key: string, each: unknown): unknown => {
    if (each instanceof Map) return Object.fromEntries(each);
    if (each instanceof Set) return [...each];
    return typeof each === "bigint" ? String(each) : each;
  };
  return JSON.stringify(value ?? undefined, plain) ?? "";
}

function addNote(blocks: Block[], note: string): Block[] {
  const last = blocks.at(-1);
  if (last?.type !== "search_result") return [...blocks, textBlock(note)];
  return blocks.with(-1, { ...last, content: [...last.content, textBlock(note)] });
}

export function withNote(content: ResultContent, note: string): ResultContent {
  return typeof content === "string" ? `${content}\n${note}` : addNote(content, note);
}

function cut(blocks: Block[], maxChars: number): Block[] {
  let length = 0;
  editText(blocks, (text) => {
    length += text.length;
    return text;
  });
  if (length <= maxChars) return blocks;
  const note = `[Truncated from ${length} characters]`;
  let left = Math.max(0, maxChars - note.length - 1);
  const kept = editText(blocks, (text) => {
    const part = text.slice(0, left);
    left -= part.length;
    return part.replace(/[\ud800-\udbff]$/, "");
  });
  return addNote(kept, note);
}

/** Whatever a tool returned, as content that the API accepts. Throws if it can't be JSON. */
export function toResultContent(output: unknown, maxChars: number): ResultContent {
  const isBlocks = Array.isArray(output) && output.length > 0 && output.every(isBlock);
  const given = isBlocks
    ? output
    : [textBlock(typeof output === "string" ? output : toJson(output))];
  const blocks = cut(unmix(editText(wellFormed(given), (text) => text)), maxChars);
  if (blocks.length === 0) return NO_OUTPUT;
  return isBlocks ? blocks : blocks.map((block) => block.type === "text" && block.text).join("\n");
}
