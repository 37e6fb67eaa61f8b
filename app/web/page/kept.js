// What outlives the page: the theme and the engine's store, in local storage. Each copy of the site has its own.
import { refresh } from "./dom.js";
import { post, send } from "./engine.js";

const prefix = `peel ${new URL(".", location.href).pathname} `;

/** @returns {[string, string][]} */
export function readKept() {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return own.map(([key, text]) => [key.slice(prefix.length), text]);
  } catch {
    return []; // Storage is blocked. Writing says so.
  }
}

addEventListener("storage", ({ key, newValue }) => {
  if (key?.startsWith(prefix)) post({ kind: "kept", name: key.slice(prefix.length), text: newValue });
});

let failing = false;

/**
 * @param {string} name
 * @param {string | null} text null removes the entry
 */
export function keep(name, text) {
  try {
    if (text === null) localStorage.removeItem(prefix + name);
    else localStorage.setItem(prefix + name, text);
    failing = false;
  } catch {
    if (text === null || failing) return;
    failing = true;
    send("Complain", { Problem: "This browser's storage is blocked or full, so your work will not survive a reload." });
  }
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.addEventListener("change", refresh);

let chosenTheme = new Map(readKept()).get("theme");

/** @param {"light" | "dark" | undefined} name none follows the system */
export function chooseTheme(name) {
  chosenTheme = name;
  keep("theme", name ?? null);
  refresh();
}

export const theme = () => chosenTheme ?? (systemIsDark.matches ? "dark" : "light");
