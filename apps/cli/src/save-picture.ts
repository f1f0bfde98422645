import { writeFile } from "node:fs/promises";
import { type Picture, WebfetchError } from "webfetch";

/** The format that a file's name promises, if it names one. */
export function mediaTypeOf(path = ""): Picture["mediaType"] | undefined {
  if (/\.png$/i.test(path)) return "image/png";
  if (/\.jpe?g$/i.test(path)) return "image/jpeg";
  if (!/\.(gif|webp|bmp|tiff?|avif|svg|pdf)$/i.test(path)) return undefined;
  throw new WebfetchError("invalid_argument", `Can't write ${path}: pictures are PNG or JPEG.`, {
    hint: "End the name with .png or .jpg.",
  });
}

/** Writes the picture if a file is named. Returns the line that tells the user where it is. */
export async function savePicture({ data, mediaType }: Picture, path?: string): Promise<string> {
  if (!path) return `To save it, add --image picture.${mediaType === "image/png" ? "png" : "jpg"}`;
  await writeFile(path, data, "base64").catch((cause: NodeJS.ErrnoException) => {
    throw new WebfetchError("invalid_argument", `Can't write ${path} (${cause.code}).`, {
      hint: "Name a file in a folder that you can write to.",
      cause,
    });
  });
  return `Saved as ${path}`;
}
