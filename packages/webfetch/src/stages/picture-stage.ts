import { type CallContext, type Picture, type Provenance, WebfetchError } from "@webfetch/core";
import { normalizeUrl, type PictureFile, type PictureReader } from "@webfetch/fetch-extract";
import type { PictureOptions } from "@webfetch/tools";
import { LRUCache } from "lru-cache";
import type { Settings } from "../settings/resolve.js";

export type PictureStage = (
  url: string,
  options: PictureOptions,
  context: CallContext,
) => Promise<(Picture & Provenance) | undefined>;

const KEPT_BYTES = 100_000_000;
const KEPT_MS = 15 * 60_000;

/** Files stay in memory a while, since a model goes through a scan page by page. */
export function createPictureStage(reader: PictureReader, settings: Settings): PictureStage {
  const { dirs = [], offline, privateQueries, cache, maxImageMegapixels } = settings;
  const recent = new LRUCache<string, PictureFile & { storedAt: number }>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });

  async function fileAt(
    url: string,
    { forceFresh, bytes }: PictureOptions,
    context: CallContext,
  ): Promise<(PictureFile & { storedAt?: number }) | undefined> {
    if (bytes) return { url, bytes };
    if (url.startsWith("file:")) return reader.readFile(url, dirs);
    const key = url.replace(/#.*/, "");
    const kept = forceFresh ? undefined : recent.get(key);
    if (kept) return kept;
    if (offline) {
      throw new WebfetchError("not_cached", "Offline mode is on, and pictures are not stored.", {
        hint: "Turn offline mode off to fetch it.",
      });
    }
    const storedAt = Date.now();
    const file = await reader.download(url, context);
    const { maxAgeMs = KEPT_MS, private: isPrivate } = file?.policy ?? {};
    const mayKeep = cache !== "off" && maxAgeMs > 0 && !(isPrivate && privateQueries);
    if (file && mayKeep && !file.noStore) {
      recent.set(key, { ...file, storedAt }, { ttl: Math.min(KEPT_MS, maxAgeMs) });
    } else recent.delete(key);
    return file;
  }

  return async (address, options, context) => {
    const url = normalizeUrl(address);
    const file = await fileAt(url, options, context);
    if (!file) return undefined;
    const { bytes, contentType, storedAt } = file;
    const { hash } = new URL(url);
    const job = {
      pageNumber: Number(/[#&]page=(\d+)/i.exec(hash)?.[1] ?? 1),
      maxMegapixels: maxImageMegapixels,
      mediaType: options.mediaType,
    };
    const at = file.url.replace(/#.*/, "") + hash;
    const picture = await reader.draw({ bytes, contentType, url: at }, job, context);
    const age = storedAt ? { cached: true, ageMs: Date.now() - storedAt } : { cached: false };
    return picture && { ...picture, ...age };
  };
}
