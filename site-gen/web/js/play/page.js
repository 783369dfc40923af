// What the page gives the scripts: its settings, its wording, its elements and the date.

/** @param {string} name */
export const part = (name) => /** @type {HTMLElement} */ (document.getElementById(`sg-${name}`));

/** @type {import("./types.js").Config} */
export const config = JSON.parse(
  (document.getElementById("config") ?? part("today-config"))?.textContent ?? "",
);

/** @param {string} name A file in the hashed folder, in which every script lies two folders deep. */
export const asset = (name) => new URL(`../../${name}`, import.meta.url).href;

export const html = document.documentElement;
export const darkTheme = matchMedia("(prefers-color-scheme: dark)");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** These are the newest features that play depends on. `docs/playing.md` names the browsers that have them. */
export const isTooOld = !CanvasRenderingContext2D.prototype.roundRect || !CSS.supports("width", "1cqw");

/** @param {number} ms */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {import("./types.js").Engine["fill"]} */
let fill;

/** @param {typeof fill} engineFill */
export function fillWordsWith(engineFill) {
  fill = engineFill;
}

/**
 * The site's wording for `key`, or this game's own where it has one.
 * @param {string} key
 * @param {Record<string, unknown>} [values] For its `{placeholders}`, which need an engine to have loaded.
 */
export function say(key, values) {
  const wording = config.words[`${config.game}-${key}`] ?? config.words[key] ?? key;
  return values ? fill(wording, Object.entries(values).flatMap(withPluralForm).join("\0")) : wording;
}

/** @param {[string, unknown]} entry The engine asks for the plural form of `days` as `days|`. */
const withPluralForm = ([name, value]) =>
  /^\d+$/.test(`${value}`) ? [name, value, `${name}|`, plurals.select(Number(value))] : [name, value];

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
export const notify = (text) => write(part("news"), text);

/** Says that a script didn't arrive. If it is this page's version that has gone, the page will move on. */
export function failedToLoad() {
  notify(say("load-failed"));
  fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).then(
    ({ status }) => status === 404 && html.setAttribute("data-outdated", ""),
    () => {},
  );
}

/** @type {Promise<unknown> | undefined} */
let moreWords;

/**
 * A module that is loaded on demand, once its words are there too; or nothing, if either fails to load.
 * @template Module
 * @param {Promise<Module>} loading
 */
export function withWords(loading) {
  moreWords ??= fetch(config.data.words)
    .then((response) => response.json())
    .then((words) => Object.assign(config.words, words));
  return Promise.all([loading, moreWords]).then(
    ([module]) => module,
    () => {
      moreWords = undefined;
      failedToLoad();
    },
  );
}

/** The UTC date. A clock set before the first daily gets the first daily. */
export const today = () =>
  new Date(Math.max(Date.now(), Date.parse(config.versions[0].firstDay))).toISOString().slice(0, 10);

export const language = html.lang || undefined;
const plurals = new Intl.PluralRules(language);

/** @type {Record<string, Intl.DateTimeFormat>} Made when needed: the first is slow, and would hold up a page's requests. */
const dayFormats = {};

/** @param {string} day */
export function formatDay(day) {
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  dayFormats[`${year}`] ??= new Intl.DateTimeFormat(language, {
    timeZone: "UTC",
    weekday: "short",
    day: "numeric",
    month: "short",
    year,
  });
  return dayFormats[`${year}`].format(new Date(day));
}

/**
 * `m:ss`, or `h:mm:ss` from an hour up. Time that is left rounds up, so that it ends at 0:00.
 * @param {number} ms
 */
export function formatClock(ms, isLeft = false) {
  const seconds = (isLeft ? Math.ceil : Math.floor)(ms / 1000);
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
  return config.root + config.routes[game].daily + (dated ? `${day}/` : "");
}

/** The address of a game's free play. */
export const playPath = (game = config.game) => config.root + config.routes[game].play;

/**
 * One of the site's data files, or an empty list when it can't be had.
 * @param {keyof typeof config.data} name
 * @returns {Promise<any[]>}
 */
export const loadData = (name) =>
  fetch(config.data[name])
    .then((response) => response.json())
    .catch(() => []);
