/** A rectangle in points. `top` is less than `bottom`. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export type Point = [x: number, y: number];

/** A point of the page as a reader sees it who has turned text at `angle` degrees upright. */
export function turn([x, y]: Point, angle: number): Point {
  if (angle === 0) return [x, y];
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

export function boxAround([x0, y0]: Point, [x1, y1]: Point): Box {
  return {
    left: Math.min(x0, x1),
    right: Math.max(x0, x1),
    top: Math.min(y0, y1),
    bottom: Math.max(y0, y1),
  };
}

export const turnBox = ({ left, right, top, bottom }: Box, angle: number): Box =>
  boxAround(turn([left, top], angle), turn([right, bottom], angle));

export const holds = (box: Box, x: number, y: number): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

export const areaOf = ({ left, right, top, bottom }: Box): number =>
  (right - left) * (bottom - top);

export const centreOf = ({ left, right }: Pick<Box, "left" | "right">): number =>
  (left + right) / 2;
