// What the page gives the scripts: its settings, its wording, its elements and the date.

/** @param {string} name */
export const part = (name) => /** @type {HTMLElement} */ (document.getElementById(`sg-${name}`));

/** @type {import("./types.js").Config} */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");

export const DAY_MS = 864e5;
export const MEDALS = ["bronze", "silver", "gold", "par"];
export const darkTheme = matchMedia("(prefers-color-scheme: dark)");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The site's wording for `key`, or this game's own where it has one, with its `{placeholders}` filled.
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export const say = (key, values = {}) =>
  (config.words[`${config.game}-${key}`] ?? config.words[key] ?? key).replace(
    /{(\w+)}/g,
    (whole, name) => `${values[name] ?? whole}`,
  );

/**
 * Writes only a change, since a write makes the browser lay the page out again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} text Read out by screen readers. */
export const announce = (text) => write(part("status"), text);

/** @param {string} text Shown above the board; nothing hides the notice. */
export const notify = (text) => write(part("notice"), text);

/** The UTC date. A clock set before the first daily gets the first daily. */
export const today = () => new Date(Math.max(Date.now(), Date.UTC(2020, 0))).toISOString().slice(0, 10);

export const language = document.documentElement.lang || undefined;

/** @param {string} day */
export const formatDay = (day) =>
  new Date(day).toLocaleDateString(language, {
    timeZone: "UTC",
    weekday: "short",
    day: "numeric",
    month: "short",
    year: day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric",
  });

/**
 * `m:ss`, or `h:mm:ss` from an hour up.
 * @param {number} ms
 */
export function formatClock(ms) {
  const seconds = Math.ceil(ms / 1000);
  const hours = Math.floor(seconds / 3600);
  const rest = new Date(seconds * 1000).toISOString().slice(14, 19);
  return hours ? `${hours}:${rest}` : rest.replace(/^0/, "");
}

/**
 * The address of a daily: its own page where the site has one, else the game's daily page.
 * @param {string | null} day
 */
export function dailyPath(day, game = config.game) {
  const dated = day && day >= config.firstDay && day <= config.lastDay;
  return `${config.root}daily/${game === "snake" ? "" : `${game}/`}${dated ? `${day}/` : ""}`;
}

/**
 * One of the site's data files, or an empty list when it can't be had.
 * @param {keyof typeof config.data} name
 * @returns {Promise<any[]>}
 */
export const loadData = (name) =>
  fetch(config.data[name])
    .then((response) => response.json())
    .catch(() => []);
