import { PhotonImage, resize, SamplingFilter } from "@silvia-odwyer/photon-node";
import type { Picture } from "@webfetch/core";
import type { Pixels } from "./pixels.js";

/** Model APIs scale down or refuse anything longer. */
export const LONGEST_SIDE = 1568;
/** A million characters of base64, less room for the rest of a message. */
export const MAX_BYTES = 740_000;
const JPEG_QUALITIES = [88, 75, 60];
const SHRINK_FACTOR = 0.8;

export type Encoded = Pick<Picture, "mediaType" | "data" | "width" | "height">;

/** Images live in WebAssembly's memory, which no garbage collector frees. */
export function using<T>(image: PhotonImage, use: (image: PhotonImage) => T): T {
  try {
    return use(image);
  } finally {
    image.free();
  }
}

export const toImage = ({ data, width, height }: Pixels): PhotonImage =>
  new PhotonImage(data, width, height);

export const toPixels = (image: PhotonImage): Pixels => ({
  data: image.get_raw_pixels(),
  width: image.get_width(),
  height: image.get_height(),
});

/** The image's pixels, scaled down until its longer side is within `longestSide`. */
export function within(image: PhotonImage, longestSide: number): Pixels {
  const sides = [image.get_width(), image.get_height()];
  const scale = longestSide / Math.max(...sides);
  if (scale >= 1) return toPixels(image);
  const [width = 1, height = 1] = sides.map((side) => Math.round(side * scale) || 1);
  return using(resize(image, width, height, SamplingFilter.Triangle), toPixels);
}

/** As PNG, which keeps small print sharp, if that fits; else as the best JPEG that does. */
export function encode(pixels: Pixels, wanted?: Picture["mediaType"]): Encoded {
  const { width, height } = pixels;
  const encoded = (mediaType: Picture["mediaType"], bytes: Uint8Array): Encoded => ({
    mediaType,
    data: Buffer.from(bytes).toString("base64"),
    width,
    height,
  });
  return using(toImage(pixels), (image) => {
    const png = wanted === "image/jpeg" ? undefined : image.get_bytes();
    if (png && (wanted || png.length <= MAX_BYTES)) return encoded("image/png", png);
    for (const quality of JPEG_QUALITIES) {
      const jpeg = image.get_bytes_jpeg(quality);
      if (jpeg.length <= MAX_BYTES) return encoded("image/jpeg", jpeg);
    }
    return encode(within(image, Math.max(width, height) * SHRINK_FACTOR), "image/jpeg");
  });
}
