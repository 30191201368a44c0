import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";

const units = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

function largestUnit(seconds: number) {
  return units.find(([, size]) => seconds >= size) ?? units[3];
}

function locale(): string {
  return String(i18n.locales ?? i18n.locale);
}

export function listOf(items: readonly string[]): string {
  // The English text has no comma before "and", wherever it is read.
  return new Intl.ListFormat(i18n.locale === "en" ? "en-GB" : locale()).format(items);
}

export function dateOf(moment: Date, style: Pick<Intl.DateTimeFormatOptions, "dateStyle" | "timeStyle">): string {
  return moment.toLocaleString(locale(), style);
}

/** A length of time in the largest unit that divides it: "3 days", "90 seconds". */
export function duration(seconds: number): string {
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? units[3];
  return (seconds / size).toLocaleString(locale(), { style: "unit", unit, unitDisplay: "long" });
}

export function timeAgo(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  const [unit, size] = largestUnit(seconds);
  if (unit === "second") return t`just now`;
  return new Intl.RelativeTimeFormat(locale()).format(-Math.floor(seconds / size), unit);
}

/** Time left as a clock shows it: "2d 5h", "3h 20m", "0:09". */
export function clockFace(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return t`${{ days: Math.floor(hours / 24) }}d ${{ hours: hours % 24 }}h`;
  if (hours >= 1) return t`${hours}h ${{ minutes: minutes % 60 }}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Makes a sentence of a message, whichever way its source capitalises and ends it. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}
