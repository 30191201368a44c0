import { createPreference } from "../store.ts";

export const theme = createPreference("theme", ["auto", "light", "dark"]);
export const print = createPreference("print", ["normal", "large"]);

/** Puts the choices on the root element, where styles/theme.css looks for them. */
export function applyTheme() {
  for (const [name, choice] of Object.entries({ theme, print })) {
    const apply = () => document.documentElement.setAttribute(`data-${name}`, choice.get());
    apply();
    choice.subscribe(apply);
  }
}
