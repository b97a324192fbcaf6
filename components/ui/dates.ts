// Dates are put together from parts, because the server's and the browser's locale data order and spell them differently.

const formats = new Map<string, Intl.DateTimeFormat>();

function partsOf(instant: string, timeZone: string): Partial<Record<Intl.DateTimeFormatPartTypes, string>> {
  const fields = {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
  } as const;
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en-US", { ...fields, hourCycle: "h23", timeZone });
  formats.set(timeZone, format);
  return Object.fromEntries(format.formatToParts(new Date(instant)).map(({ type, value }) => [type, value]));
}

/** "7 Dec", with the year if it is not this one. A bare date, such as 2026-12-07, needs no zone. */
export function formatDay(instant: string, zone = "UTC"): string {
  const { day, month, year } = partsOf(instant, zone);
  return Number(year) === new Date().getUTCFullYear() ? `${day} ${month}` : `${day} ${month} ${year}`;
}

/** "Mon 7 Dec, 09:30" */
export function formatMoment(instant: string, zone: string): string {
  const { weekday, hour, minute } = partsOf(instant, zone);
  return `${weekday} ${formatDay(instant, zone)}, ${hour}:${minute}`;
}

export function formatMonth(day: string): string {
  return partsOf(day, "UTC").month ?? "";
}

/** "2026-12-07", as a date field takes it. */
export function dayIn(instant: string | number, timeZone: string): string {
  return new Date(instant).toLocaleDateString("sv-SE", { timeZone });
}
