// The letter that a shortcut goes by.

/**
 * A key's name in lower case. On a layout without Latin letters, its place stands for its letter.
 * @param {KeyboardEvent} event
 */
export const letterOf = ({ key, code }) =>
  (/^[a-z]+$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
