import type { Pdfium } from "../pdfium.js";
import { areaOf, type Box, boxAround, type Point } from "./geometry.js";

/** What a page draws besides its glyphs. */
export interface Drawings {
  /** The place of each text object in the order of drawing. */
  orders: Map<number, number>;
  /** Thin straight lines, such as the borders of cells. */
  strokes: Box[];
  imageArea: number;
  pathCount: number;
}

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

const OBJECT = { text: 1, path: 2, image: 3, form: 5 };
const LINE_TO = 0;
/** From PDF's upward y to a downward one. */
const FLIP: Matrix = [1, 0, 0, -1, 0, 0];
/** In points. */
const THICKEST_RULE = 3;
/** More than this is a map or a plot, not a table. */
const MAX_SEGMENTS = 30_000;

const apply = ([a, b, c, d, e, f]: Matrix, x: number, y: number): Point => [
  a * x + c * y + e,
  b * x + d * y + f,
];

const isRule = ({ left, right, top, bottom }: Box, thickest: number): boolean =>
  Math.min(right - left, bottom - top) <= thickest &&
  Math.max(right - left, bottom - top) > THICKEST_RULE;

export function readDrawings(pdfium: Pdfium, page: number): Drawings {
  const { api, out } = pdfium;
  const found: Drawings = { orders: new Map(), strokes: [], imageArea: 0, pathCount: 0 };
  let segmentsLeft = MAX_SEGMENTS;

  function matrixOf(object: number, outer: Matrix): Matrix {
    api.FPDFPageObj_GetMatrix(object, out);
    const linear: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
    return [
      ...apply(linear, pdfium.float(0), pdfium.float(1)),
      ...apply(linear, pdfium.float(2), pdfium.float(3)),
      ...apply(outer, pdfium.float(4), pdfium.float(5)),
    ];
  }

  function readPath(path: number, outer: Matrix): void {
    found.pathCount++;
    const count = api.FPDFPath_CountSegments(path);
    segmentsLeft -= count;
    if (segmentsLeft < 0) return;
    api.FPDFPath_GetDrawMode(path, out, out + 4);
    const isStroked = pdfium.int(1) !== 0;
    const matrix = matrixOf(path, outer);
    const points = Array.from({ length: count }, (_, index) => {
      const segment = api.FPDFPath_GetPathSegment(path, index);
      api.FPDFPathSegment_GetPoint(segment, out, out + 4);
      const isLine = api.FPDFPathSegment_GetType(segment) === LINE_TO;
      return { at: apply(matrix, pdfium.float(0), pdfium.float(1)), isLine };
    });
    for (const [index, { at, isLine }] of points.entries()) {
      // A filled rule is a thin rectangle, which any two of its sides in a row span.
      const from = points[index - (isStroked ? 1 : 2)];
      if (!from || !isLine || !(isStroked || points[index - 1]?.isLine)) continue;
      const box = boxAround(from.at, at);
      if (isRule(box, isStroked ? 1 : THICKEST_RULE)) found.strokes.push(box);
    }
  }

  function read(object: number, outer: Matrix): void {
    const type = api.FPDFPageObj_GetType(object);
    if (type === OBJECT.text) found.orders.set(object, found.orders.size);
    else if (type === OBJECT.path) readPath(object, outer);
    else if (type === OBJECT.image) {
      const matrix = matrixOf(object, outer);
      found.imageArea += areaOf(boxAround(apply(matrix, 0, 0), apply(matrix, 1, 1)));
    } else if (type === OBJECT.form) {
      const matrix = matrixOf(object, outer);
      const count = api.FPDFFormObj_CountObjects(object);
      for (let at = 0; at < count; at++) read(api.FPDFFormObj_GetObject(object, at), matrix);
    }
  }

  const count = api.FPDFPage_CountObjects(page);
  for (let at = 0; at < count; at++) read(api.FPDFPage_GetObject(page, at), FLIP);
  return found;
}
