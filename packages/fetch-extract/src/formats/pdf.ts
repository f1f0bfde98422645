import type { FormatRow } from "./format-row.js";

export const pdf: FormatRow = {
  name: "PDF",
  mediaTypes: ["application/pdf"],
  extensions: ["pdf"],
  maxBytes: 50 * 1024 * 1024,
  sizeSetting: { option: "maxPdfBytes", variable: "WEBFETCH_MAX_PDF_MB", plural: "PDFs" },
  isBinary: true,
  sniff({ bytes, mediaType }) {
    const mark = mediaType === "application/pdf" ? /%PDF-\d/ : /^(\xef\xbb\xbf)?\s*%PDF-\d/;
    return mark.test(Buffer.from(bytes).toString("latin1"));
  },
  async read({ bytes, url }, { pages = {} }) {
    const { readPdf } = await import("../pdf/read-pdf.js");
    const page = await readPdf(bytes, url, pages);
    return page === "long" ? { page: { url, title: "", blocks: [] }, isLong: true } : page;
  },
};
