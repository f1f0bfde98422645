import type { Picture } from "@webfetch/core";

/** RGBA, row by row from the top. */
export interface Pixels {
  data: Uint8Array;
  width: number;
  height: number;
}

const OPAQUE = 255;
const LIGHT = 200;
/** With less than this share of its ink dark enough to show on white, a picture goes on black. */
const LEAST_DARK_SHARE = 0.1;

/**
 * Lays a transparent picture on a colour that its lines show against, and says which. Left to a
 * client, a black diagram often ends up on black.
 */
export function fillBackground(data: Uint8Array): Picture["background"] {
  let [ink, darkInk] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] ?? 0;
    ink += alpha;
    if (Math.min(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0) < LIGHT) darkInk += alpha;
  }
  if (ink === (data.length / 4) * OPAQUE) return undefined;
  // A white sheet with round corners is not white ink.
  const isSparse = ink < (data.length / 8) * OPAQUE;
  const ground = isSparse && darkInk < ink * LEAST_DARK_SHARE ? 0 : 255;
  for (let at = 0; at < data.length; at += 4) {
    const share = (data[at + 3] ?? 0) / OPAQUE;
    if (share === 1) continue;
    for (let channel = at; channel < at + 3; channel++) {
      data[channel] = (data[channel] ?? 0) * share + ground * (1 - share) + 0.5;
    }
    data[at + 3] = OPAQUE;
  }
  return ground ? "white" : "black";
}

/** EXIF orientations 5 to 8 swap rows and columns. */
export const isSideways = (orientation: number): boolean => orientation >= 5;

/** Turns and mirrors a picture as its EXIF orientation, from 1 to 8, asks. */
export function upright({ data, width, height }: Pixels, orientation: number): Pixels {
  const [across, down] = isSideways(orientation) ? [height, width] : [width, height];
  const mirrorsX = [2, 3, 6, 7].includes(orientation);
  const mirrorsY = [3, 4, 7, 8].includes(orientation);
  const from = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const to = new Uint32Array(from.length);
  from.forEach((pixel, at) => {
    const [column, row] = [at % width, Math.floor(at / width)];
    const [x, y] = isSideways(orientation) ? [row, column] : [column, row];
    to[(mirrorsY ? down - 1 - y : y) * across + (mirrorsX ? across - 1 - x : x)] = pixel;
  });
  return { data: new Uint8Array(to.buffer), width: across, height: down };
}
