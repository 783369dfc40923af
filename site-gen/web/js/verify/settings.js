// What the page gives the verifier's scripts: its elements, settings and wording.

/** @param {string} name */
export const byId = (name) => /** @type {HTMLElement} */ (document.getElementById(`sg-${name}`));

/**
 * @type {{
 *   words: Record<string, string>,
 *   games: Record<string, { name: string, play: string | null, daily: string | null }>,
 *   levels: Record<string, string>,
 * }} A game's addresses are null if there is nowhere to play it. Levels are titles, by their digest.
 */
export const settings = JSON.parse(byId("settings").textContent ?? "");

/**
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export const word = (key, values = {}) =>
  settings.words[key]?.replace(/{(\w+)}/g, (whole, name) => `${values[name] ?? whole}`) ?? "";
