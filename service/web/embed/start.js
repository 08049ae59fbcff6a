// Loads the embedded standings. Nobody reloads a frame, so it does that itself if a file fails.

import { styled } from "../core/dom.js";
import { loadHostingMessages, loadLanguage } from "../core/language.js";

const RETRY_DELAY = 5000;

Promise.all([loadLanguage(), loadHostingMessages()])
  .then(() => import("./standings.js"))
  .then(styled)
  .catch(async () => {
    // A reload while the server is away would leave the browser's error page for good.
    do await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    while (!(await fetch(location.href).catch(() => null))?.ok);
    location.reload();
  });
