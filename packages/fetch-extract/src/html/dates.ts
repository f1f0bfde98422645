const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

const YEAR_FIRST = /^(\d{4})[-/.年]? ?(\d{1,2})[-/.月]? ?(\d{1,2})/;
const MONTH_FIRST = /\b([a-z]{3})[a-z]{0,6}\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})/i;
const DAY_FIRST = /\b(\d{1,2})(?:st|nd|rd|th)?[ -]([a-z]{3})[a-z]{0,6}[.,]?[ -](\d{4})/i;
const DOTTED = /^(\d{1,2})\.(\d{1,2})\.(\d{4})/;

function partsOf(text: string): (string | number | undefined)[] | undefined {
  const month = (name = ""): number => MONTHS.indexOf(name.toLowerCase()) + 1;
  const dotted = DOTTED.exec(text);
  if (dotted) return [dotted[3], dotted[2], dotted[1]];
  const dayFirst = DAY_FIRST.exec(text);
  if (dayFirst) return [dayFirst[3], month(dayFirst[2]), dayFirst[1]];
  const monthFirst = MONTH_FIRST.exec(text);
  if (monthFirst) return [monthFirst[3], month(monthFirst[1]), monthFirst[2]];
  return /^\d{4}(?:\D|\d{4}(?!\d))/.test(text) && !/^\d{4}\D\d\d?$/.test(text)
    ? YEAR_FIRST.exec(text)?.slice(1)
    : undefined;
}

/** The day as its publisher wrote it, as `YYYY-MM-DD`, with no shift between time zones. */
export function calendarDate(text: string): string | undefined {
  const [year = 0, month = 0, day = 0] = partsOf(text.trim().slice(0, 80))?.map(Number) ?? [];
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  // Unset dates are often printed as the year 1 or as the start of Unix time.
  return isReal && year > 1600 && date.getTime() !== 0
    ? date.toISOString().slice(0, 10)
    : undefined;
}
