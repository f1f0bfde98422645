import { randomBytes } from "node:crypto";
import { crc32 } from "node:zlib";
import { PhotonImage } from "@silvia-odwyer/photon-node";
import { describe, expect, it } from "vitest";
import { SMALL_PNG } from "#test-support";
import { imagePicture } from "./image-picture.js";

const [RED, WHITE, BLACK, CLEAR] = [
  [255, 0, 0, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 255],
  [0, 0, 0, 0],
];

function paint(width, height, colourAt) {
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++)
    data.set(colourAt(at % width, Math.floor(at / width)), at * 4);
  return new PhotonImage(data, width, height);
}

/** The picture, and its colour at a point. */
function show(bytes, job = {}) {
  const picture = imagePicture(bytes, job);
  const image = PhotonImage.new_from_byteslice(Buffer.from(picture.data, "base64"));
  expect([image.get_width(), image.get_height()]).toEqual([picture.width, picture.height]);
  const pixels = image.get_raw_pixels();
  const at = (x, y) => [...pixels.subarray((y * picture.width + x) * 4).subarray(0, 4)];
  return { ...picture, at };
}

const exif = (orientation) =>
  Buffer.from(
    `4d4d002a00000008000101120003000000010${orientation.toString().padStart(3, "0")}000000000000`,
    "hex",
  );

describe("imagePicture", () => {
  it("leaves a small, plain file as it is", () => {
    expect(imagePicture(SMALL_PNG, {})).toEqual({
      mediaType: "image/png",
      data: SMALL_PNG.toString("base64"),
      width: 4,
      height: 2,
    });
  });

  it.each([
    [
      "an animated GIF",
      "R0lGODlhBAACAIEAAP8AAAAAAAAAAAAAACH/C05FVFNDQVBFMi4wAwEAAAAsAAAAAAQAAgAACAcAAQgcKDAgACH5BAEAAAEALAAAAAAEAAIAgQAA/wAAAAAAAAAAAAgHAAEIHCgwIAA7",
      true,
    ],
    ["WebP", "UklGRhwAAABXRUJQVlA4TA8AAAAvA0AAAAcQ/Y/+ByKi/wEA", undefined],
    [
      "BMP",
      "Qk1OAAAAAAAAADYAAAAoAAAABAAAAAIAAAABABgAAAAAABgAAADEDgAAxA4AAAAAAAAAAAAAAAD/AAD/AAD/AAD/AAD/AAD/AAD/AAD/",
      undefined,
    ],
    [
      "TIFF",
      "SUkqABgAAACAP8AACBQSBwWEQeFACAgACgAAAQMAAQAAAAQAAAABAQMAAQAAAAIAAAACAQMAAwAAAJYAAAADAQMAAQAAAAUAAAAGAQMAAQAAAAIAAAARAQQAAQAAAAgAAAAVAQMAAQAAAAMAAAAWAQMAAQAAAAIAAAAXAQQAAQAAAA8AAAAcAQMAAQAAAAEAAAAAAAAACAAIAAgA",
      undefined,
    ],
  ])("makes a PNG of %s", (_, base64, isFirstFrame) => {
    const picture = show(Buffer.from(base64, "base64"));
    expect([picture.mediaType, picture.at(3, 1), picture.isFirstFrame]).toEqual([
      "image/png",
      RED,
      isFirstFrame,
    ]);
  });

  // Where the stored top left corner belongs, as shares of the width and height.
  it.each([
    [1, 0, 0],
    [2, 1, 0],
    [3, 1, 1],
    [4, 0, 1],
    [5, 0, 0],
    [6, 1, 0],
    [7, 1, 1],
    [8, 0, 1],
  ])("obeys EXIF orientation %i", (orientation, right, bottom) => {
    const jpeg = paint(48, 32, (x, y) => (x < 16 && y < 16 ? BLACK : WHITE)).get_bytes_jpeg(90);
    const app1 = [Buffer.from("ffd8ffe10022457869660000", "hex"), exif(orientation)];
    const { width, height, at } = show(Buffer.concat([...app1, jpeg.subarray(2)]));
    expect([width, height]).toEqual(orientation < 5 ? [48, 32] : [32, 48]);
    expect(at(right * (width - 1), bottom * (height - 1))[0]).toBeLessThan(20);
  });

  it("finds the orientation of a PNG", () => {
    const body = Buffer.concat([Buffer.from("eXIf"), exif(6)]);
    const chunk = Buffer.concat([Buffer.of(0, 0, 0, body.length - 4), body, Buffer.alloc(4)]);
    chunk.writeUInt32BE(crc32(body), chunk.length - 4);
    const file = Buffer.concat([SMALL_PNG.subarray(0, 33), chunk, SMALL_PNG.subarray(33)]);
    expect(show(file)).toMatchObject({ width: 2, height: 4 });
  });

  it.each([
    ["black lines", BLACK, "white", WHITE],
    ["white lines", WHITE, "black", BLACK],
  ])("keeps %s on a transparent ground visible", (_, ink, name, ground) => {
    const { at, background } = show(paint(8, 8, (x) => (x === 2 ? ink : CLEAR)).get_bytes());
    expect([at(2, 0), at(0, 0), background]).toEqual([ink, ground, name]);
  });

  it("brings noise, which compresses worst, within both limits", () => {
    const noise = randomBytes(1700 * 1600 * 4).map((byte, at) => (at % 4 === 3 ? 255 : byte));
    const picture = imagePicture(new PhotonImage(noise, 1700, 1600).get_bytes(), {});
    expect(picture).toMatchObject({
      mediaType: "image/jpeg",
      reducedFrom: { width: 1700, height: 1600 },
    });
    expect(picture.data.length).toBeLessThan(1_000_000);
    expect(picture.width).toBeLessThanOrEqual(1568);
  });

  it("keeps a pixel of a very thin picture", () => {
    expect(show(paint(9000, 1, () => RED).get_bytes())).toMatchObject({ width: 1568, height: 1 });
  });

  it("refuses huge dimensions by the header alone", () => {
    const file = Buffer.from(SMALL_PNG);
    for (const at of [16, 20]) file.writeUInt32BE(60_000, at);
    expect(() => imagePicture(file, {})).toThrow("60000×60000 pixels; the limit is 64 megapixels");
  });

  it.each([10, 50])("names a file cut after %i bytes, and reads the next", (length) => {
    expect(() => imagePicture(SMALL_PNG.subarray(0, length), {})).toThrow("damaged");
    expect(show(SMALL_PNG, { mediaType: "image/jpeg" }).mediaType).toBe("image/jpeg");
  });
});
