// Swaps the `game` shortcode's picture for the game when it is pressed, and fits the frame to it.

for (const holder of document.querySelectorAll(".game-frame")) {
  const link = holder.querySelector("a");
  const frame = holder.querySelector("template")?.content.querySelector("iframe");
  if (!link || !frame) continue;
  let isStarted = false;

  link.onclick = (event) => {
    // These ask for a new tab or window.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    link.replaceWith(frame);
    frame.focus();
    if (document.querySelector("[rel=manifest]")) import("./offline.js");
  };

  addEventListener("message", ({ source, data }) => {
    if (!source || source !== frame.contentWindow) return;
    if (data.type === "site-gen:height") frame.style.height = `${data.height}px`;
    if (data.type !== "site-gen:ready" || isStarted) return;
    isStarted = true;
    source.postMessage({ type: "site-gen:play" });
  });
}
