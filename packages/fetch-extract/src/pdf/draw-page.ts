import { checkPageNumber, damaged, withDocument, withPage } from "./pdfium.js";

export interface DrawnPage {
  width: number;
  height: number;
  /** Opaque RGBA, row by row from the top. */
  data: Uint8Array;
  pageCount: number;
}

const WHITE = 0xffffffff;
const WITH_ANNOTATIONS = 0x01;
const AS_RGBA = 0x10;

/**
 * Draws a page, counted from 1, on white, with its longer side `longestSide` pixels long. It blocks
 * its thread. Rejects with `invalid_argument` if there is no such page.
 */
export function drawPdfPage(
  bytes: Uint8Array,
  pageNumber: number,
  longestSide: number,
): Promise<DrawnPage> {
  return withDocument(bytes, (document) => {
    const { pdfium, handle, pageCount } = document;
    const { api } = pdfium;
    checkPageNumber(pageNumber, pageCount);
    const drawn = withPage(document, pageNumber, (page) => {
      const points = [api.FPDF_GetPageWidthF(page), api.FPDF_GetPageHeightF(page)];
      const scale = Math.floor(longestSide) / Math.max(...points);
      const [width = 1, height = 1] = points.map((side) => Math.round(side * scale) || 1);
      const bitmap = api.FPDFBitmap_Create(width, height, 1);
      if (!bitmap) return undefined;
      api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
      const placement = [0, 0, width, height, 0, WITH_ANNOTATIONS | AS_RGBA];
      // What is filled into a form is drawn apart from the page, by the form's own handle.
      const formInfo = api.PDFiumExt_OpenFormFillInfo();
      const form = api.PDFiumExt_InitFormFillEnvironment(handle, formInfo);
      api.FORM_OnAfterLoadPage(page, form);
      api.FPDF_RenderPageBitmap(bitmap, page, ...placement);
      api.FPDF_FFLDraw(form, bitmap, page, ...placement);
      api.FORM_OnBeforeClosePage(page, form);
      api.PDFiumExt_ExitFormFillEnvironment(form);
      api.PDFiumExt_CloseFormFillInfo(formInfo);
      const pixels = pdfium.bytes(api.FPDFBitmap_GetBuffer(bitmap), width * height * 4);
      const data = new Uint8Array(pixels);
      api.FPDFBitmap_Destroy(bitmap);
      return { width, height, data, pageCount };
    });
    if (!drawn) throw damaged();
    return drawn;
  });
}
