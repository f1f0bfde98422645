import { format, isDateFormat } from "numfmt";

const ISO_DATE = "yyyy-mm-dd";
/** Excel's longest. */
const MAX_CODE_LENGTH = 255;
/** From the start of the 1900 calendar to that of the 1904 one, which old Macs used. */
const DAYS_TO_1904 = 1462;

/**
 * The formats that files name by number alone. The short date and the currency sign are the
 * reader's own, so the date is written in the order that can't be misread, and no sign is added.
 */
const BUILT_IN: Record<number, string> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  14: ISO_DATE,
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: `${ISO_DATE} h:mm`,
  32: "h:mm",
  33: "h:mm:ss",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mm:ss.0",
  48: "##0.0E+0",
};

export function builtInFormat(id: number): string | undefined {
  if ([5, 6, 37, 38, 41, 42].includes(id)) return "#,##0;(#,##0)";
  if ([7, 8, 39, 40, 43, 44].includes(id)) return "#,##0.00;(#,##0.00)";
  const isAsianDate = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return BUILT_IN[id] ?? (isAsianDate ? ISO_DATE : undefined);
}

/** A stored number as its cell shows it. With no format it keeps all 15 digits, as a wide column would. */
export function displayNumber(stored: string, code = "General", is1904 = false): string {
  const value = stored.trim() ? Number(stored) : Number.NaN;
  if (!Number.isFinite(value)) return stored;
  const plain = String(Number(value.toPrecision(15)));
  if (/^(general|@|)$/i.test(code) || code.length > MAX_CODE_LENGTH) return plain;
  try {
    const isShifted = is1904 && isDateFormat(code) && !/\[(h+|m+|s+)\]/i.test(code);
    return format(code, isShifted ? value + DAYS_TO_1904 : value);
  } catch {
    // The figure is still worth having when its format is malformed.
    return plain;
  }
}

/** The day number of a date that a cell stores as ISO text. */
export function dayNumber(iso: string): number {
  const utc = /T[\d:.]+$/.test(iso) ? `${iso}Z` : iso;
  return (Date.parse(utc) - Date.UTC(1899, 11, 30)) / 86_400_000;
}
