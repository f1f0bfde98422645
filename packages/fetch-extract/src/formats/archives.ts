import type { FormatInput } from "@webfetch/core";
import type { FormatRow } from "./format-row.js";

const ZIP = "PK\x03\x04";
/** The container of old Office files, and of new ones once they are encrypted. */
const COMPOUND_FILE = "\xd0\xcf\x11\xe0";
const OLD_EXTENSION = /^(doc|xls|ppt|dot|pps)$/;

const startOf = ({ bytes }: FormatInput): string => Buffer.from(bytes).toString("latin1");

export const isOldOfficeFile = (start: FormatInput): boolean =>
  startOf(start).startsWith(COMPOUND_FILE) && OLD_EXTENSION.test(start.extension);

interface ArchiveKind {
  name: string;
  extensions: string[];
  types: RegExp;
  /** What the first entries of its ZIP give away, when its labels say nothing. */
  telltale: RegExp;
}

/** Each row only recognises its files. What they hold decides how they are read. */
function archiveFormat({ name, extensions, types, telltale }: ArchiveKind): FormatRow {
  return {
    name,
    extensions,
    otherMediaTypes: types,
    maxBytes: 50 * 1024 * 1024,
    sizeSetting: {
      option: "maxArchiveBytes",
      variable: "WEBFETCH_MAX_ARCHIVE_MB",
      plural: "Office files and books",
    },
    isBinary: true,
    sniff(input: FormatInput) {
      const { mediaType, extension } = input;
      const start = startOf(input);
      // Only the whole file tells a locked one from an old one, and the refusal should say which.
      if (start.startsWith(COMPOUND_FILE))
        return !OLD_EXTENSION.test(extension) && !/^ms[ig]$/.test(extension);
      return (
        start.startsWith(ZIP) &&
        (extensions.includes(extension) || types.test(mediaType) || telltale.test(start))
      );
    },
    async read({ bytes, url }, { maxUnpackedBytes }) {
      const { readArchive } = await import("../archive/read-archive.js");
      return readArchive(bytes, url, maxUnpackedBytes);
    },
  };
}

export const ARCHIVES: readonly FormatRow[] = [
  {
    name: "Word",
    extensions: ["docx", "docm", "dotx"],
    types: /wordprocessingml|ms-?word/,
    telltale: /\[Content_Types\]\.xml|_rels\/|docProps\/|customXml\/|\0word\//,
  },
  {
    name: "Excel",
    extensions: ["xlsx", "xlsm", "xltx"],
    types: /spreadsheetml|ms-excel/,
    telltale: /\0xl\//,
  },
  {
    name: "PowerPoint",
    extensions: ["pptx", "pptm", "ppsx", "potx"],
    types: /presentationml|ms-powerpoint/,
    telltale: /\0ppt\//,
  },
  {
    name: "OpenDocument",
    extensions: ["odt", "ods", "odp", "ott", "ots", "otp"],
    types: /opendocument/,
    telltale: /\0(mimetype|content\.xml|Configurations2\/|META-INF\/manifest\.xml)/,
  },
  {
    name: "EPUB",
    extensions: ["epub"],
    types: /epub/,
    telltale: /\0(META-INF\/container\.xml|OEBPS\/|EPUB\/)/,
  },
].map(archiveFormat);
