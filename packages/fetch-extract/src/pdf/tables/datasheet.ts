import { byWeight, median, most, type Run, runsOf } from "../statistics.js";
import { centreOf } from "../text/geometry.js";
import { type Cell, middleOf } from "./cells.js";
import { limitLabels } from "./limits.js";
import { findRows, type Row } from "./rows.js";
import { between, type Rule } from "./rules.js";

/** What the columns of a datasheet's table hold. */
interface Roles {
  /** Min, Typ and Max. */
  limits: Set<number>;
  parameter: number;
}

/** A line that has figures, or the heading of a group of such lines. */
interface Anchor {
  y: number;
  row: Row;
}

const HEADER_LINES = 6;

const isLevel = (y: number, cell: Cell): boolean => Math.abs(y - cell.baseline) < cell.size * 0.3;
const middleLine = (lines: Run<Cell>): number =>
  (lines[0].baseline + (lines.at(-1)?.baseline ?? 0)) / 2;
const inColumn = (cells: readonly Cell[], wanted: number): Cell[] =>
  cells.filter(({ column }) => column === wanted);
const runsOn = (above: Cell, line: Cell): boolean =>
  /[-,−+×/]$/.test(above.text) || line.text.startsWith("(");

function nearest(anchors: readonly Anchor[], y: number): Anchor {
  return anchors.reduce((a, b) => (Math.abs(b.y - y) < Math.abs(a.y - y) ? b : a));
}

/** The lines of one column, grouped into the texts of its cells. */
function toLabels(lines: Cell[], anchors: readonly Anchor[], isParameter: boolean): Run<Cell>[] {
  const [font] = byWeight(lines, (line) => line.font);
  return runsOf(lines, (above, line, label) => {
    if (line.line === above.line) return true;
    if (line.baseline - above.baseline > line.size * 1.45) return false;
    const isLower = /^\p{Lu}/u.test(label[0].text) && /^\p{Ll}{2,}\b(?! ?=)/u.test(line.text);
    if (runsOn(above, line) || (isParameter && isLower)) return true;
    if (anchors.some(({ y }) => isLevel(y, line))) return false;
    const next = lines[lines.indexOf(line) + 1];
    const heads =
      line.font !== font ||
      /^\P{Ll}{6,}$/u.test(line.text) ||
      (next && (next.left > line.left + 2 || /^\p{Ll}{2}/u.test(next.text)));
    return !(isParameter && heads && !isLower && line.baseline - above.baseline > line.size);
  });
}

/** Each label is in the middle of its rows, so each group ends as far below it as it began above. */
function centredGroups(labels: Run<Cell>[], anchors: readonly Anchor[]): Anchor[][] {
  let start = 0;
  return labels.map((label) => {
    const middle = middleLine(label);
    const from = Math.min(start, anchors.indexOf(nearest(anchors, middle)));
    const end = anchors.indexOf(nearest(anchors, 2 * middle - (anchors[from]?.y ?? 0)));
    start = Math.max(from, end) + 1;
    return anchors.slice(from, start);
  });
}

/** The rows between two rules: one for each line of figures. */
function splitBand(cells: Cell[], isRuled: boolean, { limits, parameter }: Roles): Row[] {
  const anchors: Anchor[] = runsOf(
    cells.filter(({ column }) => limits.has(column)),
    (a, b) => a.line === b.line || (a.column === b.column && /[\w)] ?[−+×-]$/.test(a.text)),
  ).map((row) => ({ y: row[0].baseline, row }));
  if (anchors.length === 0 || (anchors.length === 1 && isRuled)) return [cells];
  const gaps = anchors.slice(1).map(({ y }, index) => y - (anchors[index]?.y ?? 0));
  const pitch = Math.min(median(gaps), (cells[0]?.size ?? 0) * 2.4);
  const levelWith = (label: Run<Cell>): Anchor | undefined =>
    anchors.find(({ y }) => isLevel(y, { ...label[0], baseline: middleLine(label) })) ??
    anchors.find(({ y }) => label.some((line) => isLevel(y, line)));
  /** The two rows that it stands between, if it takes up no row of its own. */
  const straddled = (label: Run<Cell>): Anchor[] => {
    const at = anchors.findIndex(({ y }) => y > middleLine(label));
    const isTight = (gaps[at - 1] ?? Number.POSITIVE_INFINITY) < pitch * 1.3;
    return isTight && !levelWith(label) ? anchors.slice(at - 1, at + 1) : [];
  };

  const headings: Anchor[] = [];
  const names = toLabels(inColumn(cells, parameter), anchors, true).filter((label) => {
    if (levelWith(label) || straddled(label).length > 0) return true;
    headings.push({ y: label[0].baseline, row: [...label] });
    return false;
  });
  const startsUnnamed = names[0] && levelWith(names[0]) !== anchors[0] && headings.length === 0;
  const groups =
    startsUnnamed || names.some((label) => straddled(label).length > 0)
      ? centredGroups(names, anchors)
      : names.map((label) => anchors.filter((anchor) => anchor === levelWith(label)));
  for (const [index, label] of names.entries())
    for (const { row } of groups[index] ?? []) row.push(...label);

  const all = [...anchors, ...headings].sort((a, b) => a.y - b.y);
  const columns = new Set(cells.map(({ column }) => column));
  for (const column of [...columns].filter((each) => each !== parameter && !limits.has(each))) {
    const labels = toLabels(inColumn(cells, column), all, false);
    for (const label of labels) {
      const own = nearest(all, levelWith(label)?.y ?? label[0].baseline);
      const group = groups.find((each) => each.includes(own)) ?? [own];
      const [top = 0, bottom = 0] = [group[0]?.y, group.at(-1)?.y];
      const isAlone = labels.filter(
        ([{ baseline }]) => baseline > top - 3 && baseline < bottom + 3,
      );
      const isShared = isAlone.length === 1 && Math.abs(top + bottom - 2 * middleLine(label)) < 4;
      const targets = isShared ? group : straddled(label);
      for (const { row } of targets.length > 0 ? targets : [own]) row.push(...label);
    }
  }
  return all.map(({ row }) => row);
}

/** A row that leaves its parameter blank means the one above, with its symbol and its unit. */
function fillDown(rows: Row[], { limits, parameter }: Roles): Row[] {
  const firstLimit = Math.min(...limits);
  let above: Row = [];
  /** The last parameter that starts at the column's edge. Indented ones are its cases. */
  let parent: Cell[] = [];
  const lefts = rows.flatMap((row) =>
    inColumn(row, parameter)
      .slice(0, 1)
      .map(({ left }) => Math.round(left)),
  );
  const isFlush = new Set(lefts).size <= 4;
  return rows.map((row) => {
    const name = inColumn(row, parameter);
    const [line] = name;
    const isCase = isFlush && line && parent[0] && line.left > parent[0].left + line.size / 3;
    if (line && !isCase) parent = /\p{Ll}/u.test(line.text) ? name : [];
    const hasLimits = row.some(({ column }) => limits.has(column));
    const isSame = hasLimits && (!line || isCase || above.includes(line));
    const lastOwn = most(row.map(({ column }) => column).filter((column) => column < firstLimit));
    const inherited = above.filter(
      ({ column }) =>
        isSame &&
        !limits.has(column) &&
        (column <= Math.max(parameter, lastOwn) || column > firstLimit) &&
        !row.some((own) => own.column <= column && column < own.column + own.columnCount),
    );
    const prefix = isCase
      ? parent.map((cell) => ({
          ...cell,
          text: cell === parent.at(-1) ? `${cell.text}:` : cell.text,
        }))
      : [];
    above = [...prefix, ...inherited, ...row];
    return above;
  });
}

/** A label above Min, Typ and Max, such as a part's name, belongs to each of the nearest set. */
function spreadOverLimits(cell: Cell, labels: Cell[]): Cell {
  const sets = runsOf(labels, (_, label, set) => set.every(({ text }) => text !== label.text));
  const set = sets.find(
    (each) => centreOf(cell) > each[0].left && centreOf(cell) < (each.at(-1)?.right ?? 0),
  );
  if (!set || labels.includes(cell) || cell.columnCount > 1) return cell;
  return cell.baseline < set[0].baseline
    ? { ...cell, column: set[0].column, columnCount: set.length }
    : cell;
}

/** The header and rows of a table with Min, Typ and Max columns; nothing for any other. */
export function readDatasheet(
  cells: Cell[],
  horizontal: readonly Rule[],
): { header: Row; rows: Row[] } | undefined {
  const lines = runsOf(cells, (a, b) => a.line === b.line).slice(0, HEADER_LINES);
  const labels = lines.map(limitLabels).find(({ length }) => length > 0);
  const [label] = labels ?? [];
  if (!labels || !label) return undefined;
  const limits = new Set(labels.map(({ column }) => column));
  const firstValue = cells.find(({ column, line }) => line > label.line && limits.has(column));
  const [, rule] = between(horizontal, middleOf(label), centreOf(label));
  const end = Math.min(
    rule,
    label.baseline + label.size * (rule < (firstValue?.baseline ?? 0) ? 3 : 0.5),
  );
  const header = cells.filter((cell) => middleOf(cell) < end);
  const body = cells.filter((cell) => middleOf(cell) >= end);
  const wordiness = (column: number): number =>
    /condition|symbol/i.test(inColumn(header, column)[0]?.text ?? "")
      ? -1
      : median(inColumn(body, column).map(({ text }) => text.length));
  const parameter =
    label.column > 1 && wordiness(1) > Math.max(wordiness(0), 8) && wordiness(0) < 8 ? 1 : 0;
  if (limits.has(parameter) || body.length === 0) return undefined;
  const roles = { limits, parameter };
  const rows = findRows(body, horizontal, (band, count) => splitBand(band, count > 2, roles));
  return {
    header: header.map((cell) => spreadOverLimits(cell, labels)),
    rows: fillDown(rows, roles),
  };
}
