import { loadLanguage } from "./core/language.js";
import { startRouter } from "./core/router.js";
import { wakeSoundOnTaps } from "./play/sound.js";
import { watchOwnGames } from "./proof/watch.js";
import { frame } from "./shell/frame.js";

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
  "/host": () => import("./host/screen.js"),
  "/claim/:code": () => import("./host/claim.js"),
  "/tournament/:tournament": () => import("./tournament/screen.js"),
  "/tournament/:tournament/tv": () => import("./tournament/television.js"),
  "/tournament/:tournament/sheets": () => import("./tournament/sheets.js"),
  "/league/:league": () => import("./league/screen.js"),
  "/league/:league/statistics": () => import("./league/statistics.js"),
  "/league/:league/history": () => import("./host/history.js"),
  "/tournament/:tournament/history": () => import("./host/history.js"),
  "/beer": () => import("./league/beer.js"),
};

wakeSoundOnTaps();
loadLanguage().then(() => {
  startRouter(frame(), routes);
  watchOwnGames();
});
