import { oneLine } from "@webfetch/core/text";
import type { PdfDocument, Pdfium } from "../pdfium.js";
import { type Box, boxAround } from "./geometry.js";

export interface Annotation {
  box: Box;
  text: string;
}

export interface Annotations {
  /** `text` is the address. */
  links: Annotation[];
  /** What was entered in a form's fields, or typed onto the page. */
  entries: Annotation[];
}

const SUBTYPE = { link: 2, freeText: 3, widget: 20 };
const FIELD = { checkbox: 2, radio: 3, combo: 4, list: 5, text: 6 };
const HIDDEN = 2 | 32;
const PASSWORD = 1 << 13;

/** Lends `use` the document's form, or 0 if it has none. */
export function withForm<T>({ pdfium: { api }, handle }: PdfDocument, use: (form: number) => T): T {
  if (api.FPDF_GetFormType(handle) === 0) return use(0);
  const info = api.PDFiumExt_OpenFormFillInfo();
  const form = api.PDFiumExt_InitFormFillEnvironment(handle, info);
  try {
    return use(form);
  } finally {
    api.PDFiumExt_ExitFormFillEnvironment(form);
    api.PDFiumExt_CloseFormFillInfo(info);
  }
}

const stringOf = (pdfium: Pdfium, annotation: number, key: string): string =>
  pdfium.withCopy(key, (name) =>
    pdfium.string((...to) => pdfium.api.FPDFAnnot_GetStringValue(annotation, name, ...to)),
  );

function fieldValue(pdfium: Pdfium, form: number, widget: number): string {
  const { api } = pdfium;
  const type = api.FPDFAnnot_GetFormFieldType(form, widget);
  const isBox = type === FIELD.checkbox || type === FIELD.radio;
  // Merging files often leaves fields that the form does not list.
  if (isBox || (type < 0 && stringOf(pdfium, widget, "FT") === "Btn"))
    return /^(Off)?$/.test(stringOf(pdfium, widget, "AS")) && !api.FPDFAnnot_IsChecked(form, widget)
      ? "[ ]"
      : "[x]";
  if (type < 0) return stringOf(pdfium, widget, "V");
  if (type === FIELD.text && api.FPDFAnnot_GetFormFieldFlags(form, widget) & PASSWORD) return "";
  if (type !== FIELD.text && type !== FIELD.combo && type !== FIELD.list) return "";
  const chosen = Array.from({ length: api.FPDFAnnot_GetOptionCount(form, widget) }, (_, at) => at)
    .filter((at) => api.FPDFAnnot_IsOptionSelected(form, widget, at))
    .map((at) => pdfium.string((...to) => api.FPDFAnnot_GetOptionLabel(form, widget, at, ...to)));
  return (
    chosen.join(", ") ||
    pdfium.string((...to) => api.FPDFAnnot_GetFormFieldValue(form, widget, ...to))
  );
}

function address({ pdfium, handle }: PdfDocument, annotation: number): string {
  const { api } = pdfium;
  const action = api.FPDFLink_GetAction(api.FPDFAnnot_GetLink(annotation));
  if (!action) return "";
  const path = pdfium.string((...to) => api.FPDFAction_GetURIPath(handle, action, ...to), "utf8");
  // XSL-FO processors leave their own notation in.
  return path.replace(/^url\((.*)\)$/, "$1");
}

export function readAnnotations(document: PdfDocument, form: number, page: number): Annotations {
  const { pdfium } = document;
  const { api, out } = pdfium;
  const found: Annotations = { links: [], entries: [] };

  function textOf(annotation: number, subtype: number): string {
    if (subtype === SUBTYPE.link) return address(document, annotation);
    if (api.FPDFAnnot_GetFlags(annotation) & HIDDEN) return "";
    if (subtype === SUBTYPE.widget) return fieldValue(pdfium, form, annotation);
    return subtype === SUBTYPE.freeText ? stringOf(pdfium, annotation, "Contents") : "";
  }

  const count = api.FPDFPage_GetAnnotCount(page);
  for (let index = 0; index < count; index++) {
    const annotation = api.FPDFPage_GetAnnot(page, index);
    const subtype = api.FPDFAnnot_GetSubtype(annotation);
    const text = oneLine(textOf(annotation, subtype));
    if (text && api.FPDFAnnot_GetRect(annotation, out)) {
      const box = boxAround(
        [pdfium.float(0), -pdfium.float(1)],
        [pdfium.float(2), -pdfium.float(3)],
      );
      (subtype === SUBTYPE.link ? found.links : found.entries).push({ box, text });
    }
    api.FPDFPage_CloseAnnot(annotation);
  }
  return found;
}
