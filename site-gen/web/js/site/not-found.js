// Sends a dated daily that has no page to the undated one, which derives any day's board by itself.

const dailies = /** @type {HTMLElement} */ (document.querySelector("[data-dailies]")).dataset.dailies ?? "";
const [, daily, day] = location.pathname.match(/^(.*\/)(\d{4}-\d\d-\d\d)(?:\/|\/index\.html)?$/) ?? [];
if (daily && dailies.split(" ").includes(daily)) location.replace(`${daily}?day=${day}${location.hash}`);
