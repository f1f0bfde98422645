/** A picture that model APIs accept: upright, opaque, within 1,568 pixels and 1 MB of base64. */
export interface Picture {
  /** The address after redirects. */
  url: string;
  mediaType: "image/png" | "image/jpeg";
  /** In base64. */
  data: string;
  width: number;
  height: number;
  /** The size that it had, if it was larger. */
  reducedFrom?: { width: number; height: number };
  /** What was transparent is now of this colour. */
  background?: "white" | "black";
  /** The file has more frames or pages than this first one. */
  isFirstFrame?: true;
  /** For a page of a PDF, from 1. */
  pageNumber?: number;
  pageCount?: number;
  /** Nothing was drawn: the page is empty, or its fonts are not in the file. */
  isBlank?: true;
}
