// Fails if the web client or the JavaScript client uses something that Safari 15.0 lacks.
// A use that is guarded in some other way says how, on the line above: "Safari 15: …".

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inScripts } from "./scripts.js";
import { inStyles } from "./styles.js";

const INSTEAD = {
  "css.properties.overflow-wrap.anywhere": "word-break: break-word",
  "css.types.length.viewport_percentage_units_dynamic": "vh, or the same with vh just before it",
  "css.properties.user-select": "-webkit-user-select just before it",
  "css.properties.appearance": "-webkit-appearance just before it",
};

const named = process.argv.slice(2);
const files = (named.length ? named : ["service/web", "clients/javascript/src"]).flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);

const found = [
  ...inScripts(files.filter((file) => file.endsWith(".js"))),
  ...files.filter((file) => file.endsWith(".css")).flatMap(inStyles),
];
for (const { file, line, feature } of found) {
  if (readFileSync(file, "utf8").split("\n")[line - 2]?.includes("Safari 15:")) continue;
  const advice = feature in INSTEAD ? `: use ${INSTEAD[feature]}` : "";
  console.error(`${file}:${line}: Safari 15 lacks ${feature}${advice}`);
  process.exitCode = 1;
}
