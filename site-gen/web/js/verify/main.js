// Starts /verify/, with the engine fetched from the site.

import { start } from "./page.js";

start(async () => (await fetch(new URL("../../wasm/verify.wasm", import.meta.url))).arrayBuffer());
