import { loadHostingMessages, loadLanguage } from "./core/language.js";
import { startRouter } from "./core/router.js";
import { wakeSoundOnTaps } from "./play/sound.js";
import { watchOwnGames } from "./proof/watch.js";
import { frame } from "./shell/frame.js";

/** @param {() => Promise<{ default: import("./core/types.js").Screen }>} load */
const hosting = (load) => () => loadHostingMessages().then(load);

const routes = {
  "/": () => import("./home/screen.js"),
  "/join/:game": () => import("./waiting/join.js"),
  "/quick": () => import("./waiting/quick.js"),
  "/game/:game": () => import("./play/screen.js"),
  "/lobby": () => import("./lobby/screen.js"),
  "/account": () => import("./account/screen.js"),
  "/consent": () => import("./apps/screen.js"),
  "/device": () => import("./apps/device.js"),
  "/learn": () => import("./learn/screen.js"),
  "/rules": () => import("./rules/screen.js"),
  "/replay/:game": () => import("./replay/screen.js"),
  "/referee": () => import("./referee/screen.js"),
  "/host": hosting(() => import("./host/screen.js")),
  "/claim/:code": hosting(() => import("./host/claim.js")),
  "/tournament/:tournament": hosting(() => import("./tournament/screen.js")),
  "/tournament/:tournament/tv": hosting(() => import("./tournament/television.js")),
  "/tournament/:tournament/sheets": hosting(() => import("./tournament/sheets.js")),
  "/tournament/:tournament/staff": hosting(() => import("./tournament/volunteer.js")),
  "/league/:league": hosting(() => import("./league/screen.js")),
  "/league/:league/statistics": hosting(() => import("./league/statistics.js")),
  "/league/:league/history": hosting(() => import("./host/history.js")),
  "/tournament/:tournament/history": hosting(() => import("./host/history.js")),
  "/beer": hosting(() => import("./league/beer.js")),
};

wakeSoundOnTaps();
loadLanguage().then(() => {
  startRouter(frame(), routes);
  watchOwnGames();
});
