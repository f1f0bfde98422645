const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH = new RegExp(`\\b(${MONTHS.join("|")})[a-z]*\\b`, "i");
const YEAR = /\b(1\d|2\d)\d\d\b/;
const SCALES: Record<string, number> = {
  thousand: 1e3,
  million: 1e6,
  billion: 1e9,
  trillion: 1e12,
};

/** A cell as a number that sorts as the cell does: an amount, a duration or a date. Else NaN. */
export function cellValue(cell: string): number {
  if (cell.length > 40) return Number.NaN;
  const year = YEAR.exec(cell)?.[0];
  const month = MONTH.exec(cell)?.[1];
  if (year && month) {
    const day = Number(/\b\d{1,2}\b/.exec(cell)?.[0] ?? 0);
    return Number(year) + (MONTHS.indexOf(month.toLowerCase()) * 31 + day) / 400;
  }
  const date = /^(\d{4})-(\d\d)-(\d\d)/.exec(cell);
  if (date) return Number(date[1]) + ((Number(date[2]) - 1) * 31 + Number(date[3])) / 400;
  const [, sign, amount, scale] =
    /^[^\p{L}\d−-]{0,2}([−-]?)(\d[\d,.:]*)\s?([a-z]*)/iu.exec(cell) ?? [];
  if (!amount) return Number.NaN;
  const parts = amount.replaceAll(",", "").split(":");
  const value = parts.reduce((total, part) => total * 60 + Number.parseFloat(part), 0);
  return (sign ? -value : value) * (SCALES[scale?.toLowerCase() ?? ""] ?? 1);
}

export function isYearLike(value: number): boolean {
  return value >= 1000 && value < 3000;
}
