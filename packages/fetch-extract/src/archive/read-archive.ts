import type { Page, WebfetchError } from "@webfetch/core";
import { readEpub } from "../epub/read-epub.js";
import { readOpenDocument } from "../office/odf/read-open-document.js";
import { readOoxml } from "../office/ooxml/read-ooxml.js";
import { locked, oldOfficeFile, otherFile } from "./errors.js";
import { openArchive } from "./open-archive.js";
import { MAX_UNPACKED_BYTES } from "./size-budget.js";

/** Office wraps an encrypted ZIP in the container of its old formats. Its streams tell which it is. */
function compoundFileError(file: Buffer): WebfetchError {
  const hasStream = (name: string): boolean => file.includes(`${name}\0`, 0, "utf16le");
  if (hasStream("EncryptedPackage"))
    return locked(hasStream("DRMEncryptedTransform") ? "DRM" : "a password");
  return ["WordDocument", "Workbook", "Book", "PowerPoint Document"].some(hasStream)
    ? oldOfficeFile()
    : otherFile("an old binary Office or Windows file");
}

/** Reads an Office document or a book by what it holds, since its labels may be wrong. */
export async function readArchive(
  bytes: Uint8Array,
  url: string,
  maxUnpackedBytes = MAX_UNPACKED_BYTES,
): Promise<Page> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (file.toString("latin1", 0, 2) !== "PK") throw compoundFileError(file);
  const archive = await openArchive(file, maxUnpackedBytes);
  if (archive.has("META-INF/container.xml")) return readEpub(archive, url);
  // Newer versions of LibreOffice encrypt the whole package as one part.
  if (archive.has("encrypted-package")) throw locked("a password");
  if (archive.has("content.xml")) return readOpenDocument(archive, url);
  return readOoxml(archive, url);
}
