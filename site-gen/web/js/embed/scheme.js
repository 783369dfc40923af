// Makes the frame light or dark as its host is. Not every browser hands a page's scheme down to a frame, and none
// does for a page that declares no scheme, so the styles' own conditions are rewritten.

import { darkTheme } from "../play/page.js";
import { attempt } from "../save/local.js";

const DARK = /\(prefers-color-scheme: dark\)/g;
const LIGHT = /\(prefers-color-scheme: light\)/g;
/** @type {(holds: boolean) => string} A condition that always holds, or never. */
const constant = (holds) => (holds ? "(min-width: 0px)" : "(min-width: 99999px)");

/** @type {WeakMap<MediaList, string>} */
const written = new WeakMap();
const device = matchMedia(darkTheme.media);
/** @type {boolean | undefined} */
let isDark;

function restyle() {
  // Another site's stylesheet can't be read.
  const rules = [...document.styleSheets].flatMap((sheet) => attempt(() => [...sheet.cssRules]) ?? []);
  for (const { media } of rules.filter((rule) => rule instanceof CSSMediaRule)) {
    const own = written.get(media) ?? media.mediaText;
    written.set(media, own);
    media.mediaText =
      isDark === undefined ? own : own.replace(DARK, constant(isDark)).replace(LIGHT, constant(!isDark));
  }
}

/** @param {string} scheme A value of CSS's `color-scheme`. With both names in it, the device decides. */
export function followScheme(scheme) {
  const hasDark = scheme.includes("dark");
  isDark = hasDark && scheme.includes("light") ? undefined : hasDark;
  document.documentElement.style.colorScheme = isDark === undefined ? "" : isDark ? "dark" : "light";
  restyle();
  // The sheets bring a stylesheet of their own.
  document.addEventListener("load", restyle, true);
  // This is what the canvas goes by.
  Object.defineProperty(darkTheme, "matches", { configurable: true, get: () => isDark ?? device.matches });
  darkTheme.dispatchEvent(new Event("change"));
}
