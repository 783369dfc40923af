// Starts /verify/offline.html, which holds the engine as base64. The build joins this module and all that
// it imports into one script, so their top-level names must differ.

import { start } from "./page.js";
import { byId } from "./settings.js";

start(async () => Uint8Array.from(atob(byId("engine").textContent ?? ""), (byte) => byte.charCodeAt(0)));
