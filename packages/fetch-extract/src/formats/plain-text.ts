import { cleanText } from "../document/clean-text.js";
import { textBlocks } from "../document/text-blocks.js";
import type { FormatRow } from "./format-row.js";

export const plainText: FormatRow = {
  name: "text",
  mediaTypes: ["text/plain"],
  otherMediaTypes: /^text\/|json|script|yaml|toml/,
  extensions: ["txt", "text", "rst", "adoc"],
  otherNames:
    /\.(log|[ct]sv|json\w?|ya?ml|toml|ini|conf|[cm]?[jt]sx?|vue|svelte|py|rb|r|pl|sh|go|rs|java|[ch](pp)?|cs|css|sql|tex)$/i,
  // A form feed on a line of its own, as in source code, must not move the line numbers.
  read: ({ text, url }) => ({
    url,
    title: "",
    blocks: textBlocks(cleanText(text().replace(/\f(?=\r?\n)/g, ""))),
  }),
  isQuick: ({ text }) => text().length <= 4_000_000,
};
