import { WebfetchError } from "@webfetch/core";

export function damaged(detail: string, cause?: unknown): WebfetchError {
  return new WebfetchError("unreadable", `The document is damaged: ${detail}.`, {
    hint: "Try another copy of it.",
    cause,
  });
}

export function locked(by: "a password" | "DRM"): WebfetchError {
  return new WebfetchError("unreadable", `The document is encrypted: it is protected by ${by}.`, {
    hint: "Try a copy that is not protected, or another source.",
  });
}

export function oldOfficeFile(): WebfetchError {
  return new WebfetchError(
    "unsupported_type",
    "The document is in an old binary Office format (.doc, .xls or .ppt).",
    { hint: "Try a copy saved as .docx, .xlsx, .pptx or PDF." },
  );
}

export function otherFile(what: string): WebfetchError {
  return new WebfetchError("unsupported_type", `The document is ${what}, which can't be read.`, {
    hint: "Try another source.",
  });
}
