import { cleanText } from "../document/clean-text.js";
import type { FormatRow } from "./format-row.js";

export const markdown: FormatRow = {
  name: "Markdown",
  mediaTypes: ["text/markdown"],
  otherMediaTypes: /^text\/(x-(web-)?)?(markdown|mdx)$/,
  quality: 1,
  extensions: ["md", "mdx", "markdown"],
  otherNames: /(\.(mdown|mkd)|\/llms(-full)?\.txt)$/i,
  async read({ text, url }) {
    const { readMarkdown } = await import("../markdown/read-markdown.js");
    return readMarkdown(cleanText(text()), url);
  },
  isQuick: ({ text }) => text().length <= 400_000,
};
