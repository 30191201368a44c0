import { createPreference } from "../store.ts";

export const theme = createPreference("theme", ["auto", "light", "dark"]);

export function applyTheme() {
  const apply = () => document.documentElement.setAttribute("data-theme", theme.get());
  apply();
  theme.subscribe(apply);
}
