const lists = new Intl.ListFormat("en-GB");
const relative = new Intl.RelativeTimeFormat("en");

const units = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

function largestUnit(seconds: number) {
  return units.find(([, size]) => seconds >= size) ?? units[3];
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${Math.abs(amount) === 1 ? one : many}`;
}

export function listOf(items: readonly string[]): string {
  return lists.format(items);
}

/** A length of time in the largest unit that divides it: "3 days", "90 seconds". */
export function duration(seconds: number): string {
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? units[3];
  return count(seconds / size, unit);
}

export function timeAgo(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  const [unit, size] = largestUnit(seconds);
  return unit === "second" ? "just now" : relative.format(-Math.floor(seconds / size), unit);
}

/** Time left as a clock shows it: "2d 5h", "3h 20m", "0:09". */
export function clockFace(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours >= 1) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Makes a sentence of a message, whichever way its source capitalises and ends it. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}
