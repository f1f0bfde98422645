import { PhotonImage } from "@silvia-odwyer/photon-node";
import { type Picture, WebfetchError } from "@webfetch/core";
import type { PictureJob } from "../formats/format-row.js";
import { encode, LONGEST_SIDE, MAX_BYTES, toImage, toPixels, using, within } from "./encode.js";
import { damagedImage, type ImageHeader, readImageHeader } from "./image-header.js";
import { fillBackground, isSideways, type Pixels, upright } from "./pixels.js";

const ACCEPTED: Record<string, Picture["mediaType"]> = { png: "image/png", jpg: "image/jpeg" };

function checkSize({ width, height }: ImageHeader, maxMegapixels: number): void {
  if (width * height <= maxMegapixels * 1e6) return;
  throw new WebfetchError(
    "too_large",
    `The image has ${width}×${height} pixels; the limit is ${maxMegapixels} megapixels.`,
    { hint: "Try a smaller copy, or raise WEBFETCH_MAX_IMAGE_MEGAPIXELS." },
  );
}

function decode(bytes: Uint8Array): PhotonImage {
  try {
    return PhotonImage.new_from_byteslice(bytes);
  } catch (cause) {
    throw damagedImage(cause);
  }
}

/** The background comes first, or the colour of invisible pixels would bleed into the lines. */
function opaqueAndSmall(bytes: Uint8Array, type?: string): Pixels & Pick<Picture, "background"> {
  const reduce = (image: PhotonImage): Pixels => within(image, LONGEST_SIDE);
  if (type === "jpg") return using(decode(bytes), reduce);
  const pixels = using(decode(bytes), toPixels);
  const background = fillBackground(pixels.data);
  return { ...using(toImage(pixels), reduce), background };
}

/** An image file as a model can take it. It blocks its thread. */
export function imagePicture(
  bytes: Uint8Array,
  { maxMegapixels = 64, mediaType: wanted }: PictureJob,
): Omit<Picture, "url"> {
  const header = readImageHeader(bytes);
  checkSize(header, maxMegapixels);
  const { type = "", orientation, hasMoreFrames } = header;
  // Even a file that can go as it is gets decoded: a damaged one would fail the model's whole request.
  const { background, ...pixels } = opaqueAndSmall(bytes, type);
  const [width, height] = isSideways(orientation)
    ? [header.height, header.width]
    : [header.width, header.height];
  const mediaType = ACCEPTED[type];
  const fits = bytes.length <= MAX_BYTES && Math.max(width, height) <= LONGEST_SIDE;
  const isPlain = !background && !hasMoreFrames && orientation === 1;
  if (mediaType && (wanted ?? mediaType) === mediaType && fits && isPlain) {
    return { mediaType, data: Buffer.from(bytes).toString("base64"), width, height };
  }
  const encoded = encode(orientation === 1 ? pixels : upright(pixels, orientation), wanted);
  const isReduced = encoded.width < width || encoded.height < height;
  return {
    ...encoded,
    ...(isReduced && { reducedFrom: { width, height } }),
    ...(background && { background }),
    ...(hasMoreFrames && { isFirstFrame: true }),
  };
}
