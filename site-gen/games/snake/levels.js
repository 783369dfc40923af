// The site's own levels.

import { loadData } from "../../web/js/play/page.js";

/** @type {Promise<{ name: string, spec: string }[]> | undefined} */
let loaded;

/** A level is known by its layout, so its spec is the layout itself. */
export const loadLevels = () =>
  (loaded ??= loadData("levels").then((levels) =>
    levels.map(({ name, rows }) => ({ name, spec: `maze/${rows.join("/")}` })),
  ));
