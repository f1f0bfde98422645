import type { Block } from "@webfetch/core";
import { cleanText } from "../document/clean-text.js";
import { SOURCE_EXTENSIONS, sourceLanguage } from "../document/source-language.js";
import { textBlocks } from "../document/text-blocks.js";
import type { FormatRow } from "./format-row.js";

export const plainText: FormatRow = {
  name: "text",
  mediaTypes: ["text/plain"],
  otherMediaTypes: /^text\/|json|script|yaml|toml/,
  extensions: ["txt", "text", "rst", "adoc"],
  otherNames: new RegExp(`\\.(log|json\\w?|conf|tex|${SOURCE_EXTENSIONS.join("|")})$`, "i"),
  read(document) {
    const language = sourceLanguage(document);
    // A form feed must not move the line numbers.
    const text = cleanText(document.text().replace(language ? /[\f\v\x85]/g : /\f(?=\r?\n)/g, ""));
    const blocks: Block[] =
      language && /\S/.test(text) ? [{ type: "raw", text, language, path: [] }] : textBlocks(text);
    return { url: document.url, title: "", blocks };
  },
  isQuick: ({ text }) => text().length <= 4_000_000,
};
