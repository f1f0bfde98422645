import { cleanText } from "../document/clean-text.js";
import { asciiStart } from "../document/format-input.js";
import type { FormatRow } from "./format-row.js";

const OPENING =
  /^\s*\{\s*"(nbformat(_minor)?"\s*:\s*\d|cells"\s*:\s*\[\s*\{.*"cell_type"|metadata"\s*:.*"(kernelspec|nbformat)")/s;

export const notebook: FormatRow = {
  name: "notebook",
  extensions: ["ipynb"],
  sniff({ bytes, mediaType, extension }) {
    const isLabelled = extension === "ipynb" || mediaType.includes("ipynb");
    return (isLabelled ? /^\s*\{/ : OPENING).test(asciiStart(bytes));
  },
  async read({ text, url }) {
    const { readNotebook } = await import("../notebook/read-notebook.js");
    return { ...readNotebook(text(), url), rawText: cleanText(text()) };
  },
  isQuick: ({ text }) => text().length <= 400_000,
};
