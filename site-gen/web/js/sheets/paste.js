// Takes a link by hand. An installed app on an iPhone never receives tapped links, so this is its way in.

import { openLink } from "../play/address.js";
import { config, say } from "../play/page.js";
import { button, el, fileButton, openSheet } from "./dom.js";

/** Room for the longest link, however it was escaped and wrapped. */
const LONGEST_TEXT = 2_000_000;

/** @param {import("../play/types.js").App} app */
export async function open(app) {
  const field = el("textarea", {
    rows: 3,
    required: true,
    ariaLabel: say("link-text"),
    placeholder: say("link-text"),
  });
  const rejection = el("div", { role: "alert" });
  /** @param {string} text */
  const take = (text) => openLink(app, text.slice(0, LONGEST_TEXT), rejection);
  await openSheet(
    "paste",
    say("open-link"),
    field,
    rejection,
    el(
      "div",
      { className: "sg-actions" },
      button("verify", () => field.reportValidity() && take(field.value), "primary"),
      fileButton("open-replay", LONGEST_TEXT, take),
    ),
    el("a", { href: `${config.root}verify/` }, say("whole-chat")),
  );
  field.focus();
}
