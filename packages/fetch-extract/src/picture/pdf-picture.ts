import type { Picture } from "@webfetch/core";
import type { PictureJob } from "../formats/format-row.js";
import { drawPdfPage } from "../pdf/draw-page.js";
import { encode, LONGEST_SIDE } from "./encode.js";

/** A page of a PDF as a model can take it. It blocks its thread. */
export async function pdfPicture(
  bytes: Uint8Array,
  { pageNumber = 1, mediaType }: PictureJob,
): Promise<Omit<Picture, "url">> {
  const { pageCount, ...pixels } = await drawPdfPage(bytes, pageNumber, LONGEST_SIDE);
  const isBlank = pixels.data.every((value) => value === 255);
  return { ...encode(pixels, mediaType), pageNumber, pageCount, ...(isBlank && { isBlank }) };
}
