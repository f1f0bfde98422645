const DAY_MS = 86_400_000;
const DAYS_IN = { second: 0, minute: 0, hour: 1 / 24, day: 1, week: 7 };
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

function calendarDay(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  // Engines write the epoch, or year 1, for "unknown".
  return exists && year > 1970 ? date.toISOString().slice(0, 10) : undefined;
}

/** An engine's date as `YYYY-MM-DD`. One too vague to name a day, like "2 years ago", is dropped. */
export function hitDate(text: string): string | undefined {
  const iso = /^(\d{4})-(\d\d)-(\d\d)/.exec(text);
  if (iso) return calendarDay(Number(iso[1]), Number(iso[2]), Number(iso[3]));

  const ago = /^(\d{1,3}) (second|minute|hour|day|week)s? ago$/.exec(text);
  if (ago) {
    const days = Number(ago[1]) * DAYS_IN[ago[2] as keyof typeof DAYS_IN];
    return new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);
  }

  const { day, month, year } =
    /\b(?<day>\d\d?) (?<month>[a-z]{3})[a-z]*\.?,? (?<year>\d{4})/i.exec(text)?.groups ??
    /\b(?<month>[a-z]{3})[a-z]*\.? (?<day>\d\d?),? (?<year>\d{4})/i.exec(text)?.groups ??
    {};
  return month && calendarDay(Number(year), MONTHS.indexOf(month.toLowerCase()) + 1, Number(day));
}
