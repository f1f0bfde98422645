import type { Picture } from "@webfetch/core";
import type { FormatRow, Reading } from "./format-row.js";
import { pdf } from "./pdf.js";

/** PNG, JPEG, GIF, WebP, TIFF and BMP, in hexadecimal. */
export const IMAGE_START =
  /^(89504e47|ffd8ff|474946383[79]61|52494646.{8}57454250|49492a00|4d4d002a|424d.{22}00..000000)/;

const drawn = (url: string, picture: Omit<Picture, "url">): Reading => ({
  page: { url, title: "", blocks: [] },
  picture: { url, ...picture },
});

export const image: FormatRow = {
  name: "image",
  mediaTypes: ["image/png", "image/jpeg", "image/gif", "image/webp"],
  // Above HTML, or image hosts send their viewer's page.
  quality: 1,
  maxBytes: 30 * 1024 * 1024,
  sizeSetting: { option: "maxImageBytes", variable: "WEBFETCH_MAX_IMAGE_MB", plural: "images" },
  isBinary: true,
  sniff: ({ bytes }) => IMAGE_START.test(Buffer.from(bytes).toString("hex", 0, 18)),
  async read({ bytes, url }, { picture = {} }) {
    const { imagePicture } = await import("../picture/image-picture.js");
    return drawn(url, imagePicture(bytes, picture));
  },
};

export const pdfPage: FormatRow = {
  ...pdf,
  name: "PDF page",
  async read({ bytes, url }, { picture = {} }) {
    const { pdfPicture } = await import("../picture/pdf-picture.js");
    return drawn(url, await pdfPicture(bytes, picture));
  },
};

/** What can be shown as a picture. They are not in the table, so a search never reads them. */
export const PICTURE_FORMATS: readonly FormatRow[] = [image, pdfPage];
