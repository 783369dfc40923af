// Sends a dated daily that has no page to the undated one, which derives any day's board by itself.
// Also mends a link whose `#` an app has encoded, once or more, so that its code became part of the path.

const dailies = /** @type {HTMLElement} */ (document.querySelector("[data-dailies]")).dataset.dailies ?? "";
const [, daily, day] = location.pathname.match(/^(.*\/)(\d{4}-\d\d-\d\d)(?:\/|\/index\.html)?$/) ?? [];
const [, page, code] = location.pathname.match(/^\/+(.*?)%(?:25)*23c(?:=|%(?:25)*3d)(.*)/i) ?? [];
if (code) location.replace(`${location.origin}/${page}#c=${code}`);
else if (daily && dailies.split(" ").includes(daily)) location.replace(`${daily}?day=${day}${location.hash}`);
