import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { type Functions, init } from "@embedpdf/pdfium";
import { WebfetchError } from "@webfetch/core";

/** PDFium's C functions. The library's own wrappers cost more than most of them do. */
type Api = Record<keyof Functions | "malloc" | "free", (...args: number[]) => number>;

interface Heaps {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
}

const SCRATCH_BYTES = 256;
/** PDFium forgets a font when no open page uses it, and must then parse and measure it again. */
const PAGES_KEPT_OPEN = 12;
const PASSWORD_ERROR = 4;
const SECURITY_ERROR = 5;

/** One instance of PDFium, and the ways to pass values to and from its memory. */
export class Pdfium {
  readonly api: Api;
  /** Where a function may write a few numbers, for `int`, `float` and `double` to read. */
  readonly out: number;
  /** Its arrays are replaced whenever the memory grows. */
  readonly #heaps: Heaps;

  constructor(module: Heaps & { wasmExports: Api }) {
    this.api = module.wasmExports;
    this.#heaps = module;
    this.api.PDFiumExt_Init();
    this.out = this.api.malloc(SCRATCH_BYTES);
  }

  int(index = 0): number {
    return this.#heaps.HEAP32[this.out / 4 + index] ?? 0;
  }

  float(index = 0): number {
    return this.#heaps.HEAPF32[this.out / 4 + index] ?? 0;
  }

  double(index = 0): number {
    return this.#heaps.HEAPF64[this.out / 8 + index] ?? 0;
  }

  /** A view that holds only until the next call. */
  bytes(pointer: number, length: number): Buffer {
    return Buffer.from(this.#heaps.HEAPU8.buffer, pointer, length);
  }

  /** Lends `use` a copy of `value`, ended by a zero, in PDFium's memory. */
  withCopy<T>(value: Uint8Array | string, use: (pointer: number) => T): T {
    const bytes = typeof value === "string" ? Buffer.from(value) : value;
    const pointer = this.api.malloc(bytes.length + 1);
    if (!pointer) throw new RangeError("PDFium is out of memory.");
    try {
      this.#heaps.HEAPU8.set(bytes, pointer);
      this.#heaps.HEAPU8[pointer + bytes.length] = 0;
      return use(pointer);
    } finally {
      this.api.free(pointer);
    }
  }

  /** The result of a function that fills a buffer and returns the bytes that it needs. */
  string(
    fill: (buffer: number, length: number) => number,
    encoding: "utf16le" | "utf8" = "utf16le",
  ): string {
    const length = fill(0, 0);
    if (length <= 0) return "";
    return this.withCopy(new Uint8Array(length), (buffer) => {
      fill(buffer, length);
      return this.bytes(buffer, length).toString(encoding).replaceAll("\0", "");
    });
  }
}

export interface PdfDocument {
  pdfium: Pdfium;
  handle: number;
  pageCount: number;
  /** The latest pages, oldest first. */
  openPages: number[];
}

let loading: Promise<Pdfium> | undefined;

async function load(): Promise<Pdfium> {
  const path = createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm");
  const silent = (): void => {};
  const { pdfium } = await init({
    wasmBinary: await readFile(path),
    print: silent,
    printErr: silent,
  });
  return new Pdfium(pdfium as unknown as ConstructorParameters<typeof Pdfium>[0]);
}

export function damaged(cause?: unknown): WebfetchError {
  return new WebfetchError("unreadable", "The PDF is damaged.", {
    hint: "Try another copy of it.",
    cause,
  });
}

function openingError(code: number): WebfetchError {
  if (code !== PASSWORD_ERROR && code !== SECURITY_ERROR) return damaged();
  const lock = code === PASSWORD_ERROR ? "a password" : "a certificate or a rights manager";
  return new WebfetchError("unreadable", `The PDF is protected by ${lock}.`, {
    hint: "Try another copy of it.",
  });
}

/** Opens a PDF for as long as `use` runs. Rejects with `unreadable` if it is damaged or locked. */
export async function withDocument<T>(
  bytes: Uint8Array,
  use: (document: PdfDocument) => T,
): Promise<T> {
  loading ??= load();
  const pdfium = await loading;
  const { api } = pdfium;
  try {
    return pdfium.withCopy(bytes, (pointer) => {
      const handle = api.FPDF_LoadMemDocument(pointer, bytes.length, 0);
      if (!handle) throw openingError(api.FPDF_GetLastError());
      const openPages: number[] = [];
      try {
        return use({ pdfium, handle, pageCount: api.FPDF_GetPageCount(handle), openPages });
      } finally {
        for (const page of openPages) api.FPDF_ClosePage(page);
        api.FPDF_CloseDocument(handle);
      }
    });
  } catch (error) {
    if ((error as Error).name !== "RuntimeError") throw error;
    // After a trap its memory can't be trusted.
    loading = undefined;
    throw damaged(error);
  }
}

/** Lends `use` a page, counted from 1. Nothing if it is damaged. */
export function withPage<T>(
  { pdfium: { api }, handle, openPages }: PdfDocument,
  number: number,
  use: (page: number) => T,
): T | undefined {
  const page = api.FPDF_LoadPage(handle, number - 1);
  if (!page) return undefined;
  if (openPages.push(page) > PAGES_KEPT_OPEN) api.FPDF_ClosePage(openPages.shift() ?? 0);
  return use(page);
}

export function checkPageNumber(number: number, pageCount: number): void {
  if (Number.isInteger(number) && number >= 1 && number <= pageCount) return;
  throw new WebfetchError("invalid_argument", `The PDF has no page ${number}.`, {
    hint: pageCount === 1 ? "It has only #page=1." : `Use #page=1 to #page=${pageCount}.`,
  });
}
