// The address's fragment, which holds a run after `c=`, or a board after `#s=`.

/** Punctuation that stuck to a link, as it is typed or as a browser escapes it. */
const STUCK = /([.,;:!?)\]>"'”’]|%22|%3E|%E2%80%9[9D])+$/;

/** How much of a text is searched for a link: room for the longest, however it was escaped and wrapped. */
export const LONGEST_LINK = 2_000_000;

export const hasCode = () => /^#(?!s=).*c=/.test(location.hash);

/**
 * The spec of the first board that `text` links to, or an empty string.
 * @param {string} text
 */
export function boardIn(text) {
  const written = text.match(/#s=([^\s&]{0,4000})/)?.[1] ?? "";
  // A layout is made of punctuation, and has a slash between each two of its many rows.
  const spec = written.split("/").length > 3 ? written : written.replace(STUCK, "");
  return new URLSearchParams(`s=${spec}`).get("s")?.trim() ?? "";
}

/** @param {string} spec One that ends in punctuation of its own is closed with a space. */
export const boardFragment = (spec) =>
  `#s=${encodeURIComponent(STUCK.test(spec) ? `${spec} ` : spec).replaceAll("%2F", "/")}`;

/** @param {string} fragment */
export function showFragment(fragment) {
  if (fragment !== location.hash)
    history.replaceState(null, "", location.pathname + location.search + fragment);
}
