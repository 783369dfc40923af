// Takes a link, or a whole chat, by hand. An installed app on an iPhone never receives tapped links, so this
// is its way in.

import { complaintOf, readChat } from "../league/chat-file.js";
import { boardFragment, boardIn } from "../play/fragment.js";
import { config, failedToLoad, playPath, say } from "../play/page.js";
import { openLink } from "./address.js";
import { button, el, fileButton, openSheet } from "./dom.js";
import { editingOf } from "./editing.js";
import { open as openFriends } from "./friends.js";
import { keepAllIn, loadLeague } from "./league.js";

/** @import { App } from "../play/types.js" */

/**
 * The game whose page the first board in `text` is linked to, on this site or another; or else this one.
 * @param {string} text
 */
function gameLinkedIn(text) {
  const end = text.indexOf("#s=");
  const address =
    text
      .slice(Math.max(0, end - 200), end)
      .split(/\s/)
      .at(-1) ?? "";
  const pages = config.games.flatMap((game) =>
    Object.values(config.routes[game]).map((route) => ({ game, route })),
  );
  // One game's daily may lie in the folder of another's.
  pages.sort((a, b) => b.route.length - a.route.length);
  return pages.find(({ route }) => address.includes(`/${route}`))?.game ?? config.game;
}

/**
 * Goes to the board that `text` links to. Returns false if it links to none, or holds a run.
 * @param {App} app
 * @param {string} text
 * @param {HTMLElement} rejection
 */
function openBoard(app, text, rejection) {
  const { engine } = app;
  const spec = boardIn(text);
  if (!spec || engine.gameOf(engine.findCode(text))) return false;
  const game = gameLinkedIn(text);
  if (game !== config.game) {
    location.assign(playPath(game) + boardFragment(spec));
    return true;
  }
  const live = engine.Live.start(spec);
  live?.free();
  if (live) app.open(spec);
  else rejection.replaceChildren(el("p", {}, say("rejected-no-board")));
  return true;
}

/**
 * @param {App} app
 * @returns {Promise<void>}
 */
export async function open(app) {
  const field = el("textarea", {
    rows: 3,
    required: true,
    ariaLabel: say("link-text"),
    placeholder: say("link-text"),
  });
  const rejection = el("div", { role: "alert" });
  /** @param {File} file */
  async function take(file) {
    const parts = await readChat(file, loadLeague).catch((error) =>
      rejection.replaceChildren(el("p", {}, complaintOf(error, say))),
    );
    if (!parts) return;
    const texts = parts.map((part) => part.text);
    const text = texts.join("\n");
    const isChat = text.split("#c=", 3).length > 2;
    const drawn = !text.includes("#c=") && (await editingOf(app))?.addressIn(text);
    if (drawn) return location.assign(drawn);
    if (!isChat && openBoard(app, text, rejection)) return;
    // Only the league's engine finds a name that stands beside a link.
    const needsLeague = isChat || (/\s/.test(text.trim()) && !app.engine.findNickname(text));
    const count = needsLeague ? await keepAllIn(texts).catch(failedToLoad) : 0;
    if (!isChat || !count) return openLink(app, text, rejection);
    sheet.close();
    await openFriends(() => open(app), say("links-kept", { count }));
  }
  const sheet = await openSheet(
    "paste",
    say("open-link"),
    field,
    rejection,
    el(
      "div",
      { className: "sg-actions" },
      button("verify", () => field.reportValidity() && take(new File([field.value], "")), "primary"),
      fileButton("open-replay", take),
    ),
    el("a", { href: config.root + config.verifyRoute }, say("whole-chat")),
  );
  field.focus();
}
