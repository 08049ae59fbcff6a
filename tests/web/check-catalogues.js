// Checks the web client's catalogues, and writes the types by which tsc checks each call of `t`.
// `npm run check` runs it from the repository's root.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, Visitor } from "@fluent/syntax";

const LOCALES = "service/locales";
const HOSTING_CODE = "embed|host|league|people|tournament";
const TYPES = ".tools/fero-messages.d.ts";

/** Collects the variables of a message, and the terms and messages that it refers to. */
class References extends Visitor {
  variables = new Set();
  entries = new Set();

  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }

  visitMessageReference({ id }) {
    this.entries.add(id.name);
  }

  visitTermReference({ id }) {
    this.entries.add(`-${id.name}`);
  }
}

function report(problem) {
  console.error(problem);
  process.exitCode = 1;
}

function filesUnder(folder, pattern) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name.replaceAll("\\", "/")))
    .map((name) => join(folder, name));
}

/** Returns a map from the key of each of a language's messages to its variables, sorted. */
function readMessages(language) {
  const entries = new Map();
  for (const file of filesUnder(join(LOCALES, language), /^web\/.*\.ftl$/)) {
    for (const entry of parse(readFileSync(file, "utf8"), {}).body) {
      if (entry.type === "Junk") report(`${file}: cannot parse ${entry.content.trim()}`);
      if (!entry.id) continue;
      const key = entry.type === "Term" ? `-${entry.id.name}` : entry.id.name;
      if (entries.has(key)) report(`${file}: ${key} is defined twice`);
      const references = new References();
      references.visit(entry);
      entries.set(key, references);
    }
  }
  const messages = new Map();
  for (const [key, references] of entries) {
    for (const other of references.entries) {
      if (!entries.has(other)) report(`${language}: ${key} refers to ${other}, which is missing`);
    }
    if (!key.startsWith("-")) messages.set(key, [...references.variables].sort());
  }
  return messages;
}

function checkSameAsEnglish(language, english) {
  const messages = readMessages(language);
  for (const key of new Set([...english.keys(), ...messages.keys()])) {
    const [expected, found] = [english.get(key), messages.get(key)];
    if (!found) report(`${language}: ${key} is missing`);
    else if (!expected) report(`${language}: ${key} is not in the English catalogue`);
    else if (String(found) !== String(expected))
      report(`${language}: ${key} has the variables [${found}], but English has [${expected}]`);
  }
}

/** A key is used if the source has it in quotes, or its start in a template: t(`start-${…}`). */
function checkAllUsed(english) {
  const source = filesUnder("service/web", /^(?!vendor\/).*\.js$/)
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
  const starts = [...source.matchAll(/\bt\(`([\w-]+)\$/g)].map((match) => match[1]);
  for (const key of english.keys()) {
    const used = source.includes(`"${key}"`) || starts.some((start) => key.startsWith(start));
    if (!used) report(`${key} is not used`);
  }
}

/** Only the screens that wait for the hosting catalogues may use them, or import code that does. */
function checkHostingApart() {
  const parts = readdirSync(join(LOCALES, "en/web/hosting")).map((name) => name.slice(0, -4));
  const use = new RegExp(`\\bt\\(\\s*["\`](${parts.join("|")})-|"\\.\\./(${HOSTING_CODE})/`);
  for (const file of filesUnder("service/web", new RegExp(`^(?!(${HOSTING_CODE})/).*\\.js$`))) {
    const found = use.exec(readFileSync(file, "utf8"));
    if (found) report(`${file} has ${found[0]}, but does not wait for the hosting catalogues`);
  }
}

function writeTypes(english) {
  const fields = [...english].map(
    ([key, variables]) =>
      `  "${key}": ${variables.map((name) => `"${name}"`).join(" | ") || "never"};`,
  );
  mkdirSync(".tools", { recursive: true });
  writeFileSync(TYPES, `export interface Variables {\n${fields.join("\n")}\n}\n`);
}

const english = readMessages("en");
for (const folder of readdirSync(LOCALES, { withFileTypes: true })) {
  const isTranslation = folder.isDirectory() && !["en", "__pycache__"].includes(folder.name);
  if (isTranslation) checkSameAsEnglish(folder.name, english);
}
checkAllUsed(english);
checkHostingApart();
writeTypes(english);
