import type { CallContext, FetchedPage, Picture, SiteHandler } from "@webfetch/core";
import { withoutLogin } from "@webfetch/core/text";
import type { Labels } from "../document/format-input.js";
import { identify } from "../document/read-document.js";
import type { FormatRow, PictureJob } from "../formats/format-row.js";
import { image, PICTURE_FORMATS, pdfPage } from "../formats/pictures.js";
import type { ApiHandler } from "../sites/api/api-handler.js";
import { withApiFallback } from "./api-fallback.js";
import { downloadBest } from "./download-best.js";
import type { Downloader } from "./download-page.js";
import { withPageTimeout } from "./page-timeout.js";
import { readLocalFile } from "./read-local-file.js";
import { limitByStart } from "./size-limits.js";

/** An image or a PDF, not yet decoded. */
export interface PictureFile extends Labels {
  bytes: Uint8Array;
}

type Downloaded = PictureFile & Pick<FetchedPage, "noStore" | "policy">;

/** Getting and drawing are apart, so that one download can serve every page of a PDF. */
export interface PictureReader {
  /** Nothing if the address has a document of another format. */
  download(url: string, context: CallContext): Promise<Downloaded | undefined>;
  /** Reads a file under the rules of `PageReader.readFile`. */
  readFile(url: string, folders: readonly string[]): Promise<PictureFile>;
  /** Runs in a worker. Nothing if the file is of another format. */
  draw(file: PictureFile, job: PictureJob, context: CallContext): Promise<Picture | undefined>;
}

export function createPictureReader(
  downloader: Downloader,
  handlers: readonly (SiteHandler | ApiHandler)[],
  timeoutMs: number,
): PictureReader {
  const { pool, limits } = downloader;
  // A plugin that reads images as text keeps them.
  const formats = [pdfPage, ...downloader.formats, image];

  return {
    async download(url, context) {
      let file: PictureFile | undefined;
      const unparsed = (format: FormatRow): FormatRow => ({
        ...format,
        isQuick: () => true,
        read({ bytes, url, mediaType }) {
          if (PICTURE_FORMATS.includes(format)) file = { bytes, url, contentType: mediaType };
          // A page with no blocks would count as a failed download.
          return { url, title: "", blocks: [{ type: "raw", text: format.name, path: [] }] };
        },
      });
      // HTML is still parsed, since it may be a bot check or lead on to the file.
      const keeping = formats.map((format) => (format.sniff ? unparsed(format) : format));
      const what = `Reading ${new URL(url).host}`;
      const wanted = { url, reportAs: withoutLogin(url) };
      const result = await withApiFallback(new URL(url), async (onApiFailure) => {
        const download = await withPageTimeout(context, { ms: timeoutMs, what }, (inner) =>
          downloadBest(handlers, { ...downloader, formats: keeping }, wanted, inner, onApiFailure),
        );
        if (download !== "unchanged" && "error" in download) throw download.error;
        return download;
      });
      if (result === "unchanged") return undefined;
      return file && { ...file, noStore: result.noStore, policy: result.policy };
    },
    async readFile(url, folders) {
      const bytes = await readLocalFile(url, folders, (start) =>
        limitByStart(start, { url }, formats, limits),
      );
      return { url, bytes };
    },
    async draw({ bytes, ...labels }, picture, { signal }) {
      const limit = limitByStart(bytes, labels, formats, limits);
      if (bytes.length > limit.bytes) throw limit.refusal();
      const document = identify(bytes, labels, formats);
      if (!PICTURE_FORMATS.includes(document.format)) return undefined;
      return (await pool.read({ ...document, picture }, signal)).picture;
    },
  };
}
