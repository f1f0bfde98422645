import { WebfetchError } from "@webfetch/core";
import readExif from "exif-reader";
import { imageSize } from "image-size";

/** What an image file says of itself, read without decoding it. */
export interface ImageHeader {
  /** `png`, `jpg`, `gif`, `webp`, `bmp` or `tiff`. */
  type?: string;
  width: number;
  height: number;
  /** As in EXIF: 1 is upright. */
  orientation: number;
  hasMoreFrames: boolean;
}

/** The EXIF chunk of a PNG or WebP file. */
const EXIF_CHUNK = /(eXIf|EXIF.{4})(Exif\0\0)?(?=II\*\0|MM\0\*)/s;
const ANIMATION: Record<string, RegExp> = {
  gif: /NETSCAPE2\.0/,
  png: /acTL.{12,}fcTL/s,
  webp: /^.{12}VP8X.{14,}ANMF/s,
};
const ANIMATION_MARK_WITHIN = 8192;

export function damagedImage(cause?: unknown): WebfetchError {
  const message = "The image is damaged, cut short or compressed in a rare way.";
  return new WebfetchError("unreadable", message, { hint: "Try another copy of it.", cause });
}

function exifOf(file: Buffer, type?: string): ReturnType<typeof readExif> | undefined {
  const chunk = type === "png" || type === "webp" ? EXIF_CHUNK.exec(file.toString("latin1")) : null;
  try {
    if (chunk) return readExif(file.subarray(chunk.index + chunk[0].length));
    return type === "tiff" ? readExif(file) : undefined;
  } catch {
    // Viewers show a picture whose EXIF data is broken, too.
    return undefined;
  }
}

function hasMoreFrames(file: Buffer, type: string): boolean {
  // A GIF that plays once has no mark, but a second frame's control block after the first frame.
  if (type === "gif" && file.includes("0021f904", file.indexOf("21f904", 0, "hex"), "hex")) {
    return true;
  }
  // In a TIFF file, the place of a thumbnail holds the second page.
  if (type === "tiff") return Boolean(exifOf(file, type)?.Thumbnail);
  return Boolean(ANIMATION[type]?.test(file.toString("latin1", 0, ANIMATION_MARK_WITHIN)));
}

export function readImageHeader(bytes: Uint8Array): ImageHeader {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const { type = "", width, height, orientation: jpegOrientation } = imageSize(file);
    const turn = jpegOrientation ?? exifOf(file, type)?.Image?.Orientation ?? 1;
    const orientation = turn >= 1 && turn <= 8 ? turn : 1;
    return { type, width, height, orientation, hasMoreFrames: hasMoreFrames(file, type) };
  } catch (cause) {
    throw damagedImage(cause);
  }
}
