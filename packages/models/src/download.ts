import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { WebfetchError } from "@webfetch/core";
import type { HttpClient } from "@webfetch/http";
import { CATALOG, type Role, TEXT_FILES, WEIGHT_FILES } from "./catalog.js";

export interface DownloadProgress {
  model: string;
  file: string;
  bytes: number;
  total?: number;
}

export interface Download {
  http: HttpClient;
  hubUrl: string;
  folder: string;
  signal?: AbortSignal;
  onProgress?: (progress: DownloadProgress) => void;
}

const MAX_FILE_BYTES = 500_000_000;
const STALL_MS = 20_000;

async function fetchFile(
  model: string,
  file: string,
  { http, hubUrl, signal, onProgress }: Download,
): Promise<Uint8Array> {
  // A slow line may take as long as it needs; only silence ends a download.
  const controller = new AbortController();
  const stop = (): void => controller.abort(signal?.reason);
  const stalled = new WebfetchError(
    "timeout",
    `The model host sent nothing for ${STALL_MS / 1000} s.`,
    {
      hint: "Check the network or proxy, then run `webfetch models pull`.",
    },
  );
  const watchdog = setTimeout(() => controller.abort(stalled), STALL_MS);
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  try {
    const { status, body } = await http.request(
      { url: `${hubUrl}/${model}/resolve/main/${file}` },
      {
        signal: controller.signal,
        trusted: true,
        followCrossOrigin: true,
        maxBytes: MAX_FILE_BYTES,
        onProgress: (bytes, total) => {
          watchdog.refresh();
          onProgress?.({ model, file, bytes, total });
        },
      },
    );
    if (status === 200) return body;
    throw new WebfetchError(
      "model_failed",
      `The model host answered HTTP ${status} for ${model}.`,
      {
        hint: "Set WEBFETCH_MODEL_HUB_URL to a mirror, or copy the model into WEBFETCH_MODEL_DIR.",
        status,
      },
    );
  } finally {
    clearTimeout(watchdog);
    signal?.removeEventListener("abort", stop);
  }
}

async function save(path: string, bytes: Uint8Array): Promise<void> {
  const partial = `${path}.${process.pid}.part`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partial, bytes);
  await rename(partial, path);
}

export async function downloadModel(role: Role, download: Download): Promise<void> {
  const [id] = CATALOG[role];
  const files = new Map<string, Uint8Array>();
  for (const file of [...TEXT_FILES, WEIGHT_FILES.q8])
    files.set(file, await fetchFile(id, file, download));
  try {
    // Parsed so that a portal's login page is not saved as a model.
    JSON.parse(new TextDecoder().decode(files.get("config.json")));
    for (const [file, content] of files) await save(join(download.folder, id, file), content);
  } catch (cause) {
    throw new WebfetchError("model_failed", `Can't store ${id}: ${(cause as Error).message}.`, {
      hint: "Check WEBFETCH_MODEL_HUB_URL, and that WEBFETCH_MODEL_DIR is writable.",
      cause,
    });
  }
}
