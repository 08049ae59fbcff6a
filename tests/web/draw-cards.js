// Writes the pictures that the server serves, from the web client's drawings of the cards.
// With --check, it only says whether they are current. Run it from the repository's root.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { back, face } from "../../service/web/cards/faces.js";

const CARDS = JSON.parse(readFileSync("docs/openapi.json", "utf8")).components.schemas.Card.enum;
// What a page would supply: the namespace, a size, and figures of one height.
const STANDALONE = {
  xmlns: "http://www.w3.org/2000/svg",
  width: 120,
  height: 184,
  style: "font-variant-numeric:lining-nums",
};

function escaped(value) {
  return String(value).replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function markup(shape, more) {
  if (typeof shape === "string") return escaped(shape);
  const attributes = Object.entries({ ...more, ...shape.attributes })
    .map(([name, value]) => ` ${name}="${escaped(value)}"`)
    .join("");
  const inside = shape.children.map((child) => markup(child)).join("");
  return `<${shape.tag}${attributes}${inside ? `>${inside}</${shape.tag}>` : "/>"}`;
}

function drawings(language, catalogue) {
  const bundle = new FluentBundle(language);
  bundle.addResource(new FluentResource(readFileSync(catalogue, "utf8")));
  const lettersOf = (rank) => bundle.formatPattern(bundle.getMessage(`cards-index-${rank}`).value);
  return [...CARDS.map((card) => [card, face(card, lettersOf)]), ["back", back()]];
}

for (const language of readdirSync("service/locales")) {
  const catalogue = `service/locales/${language}/web/cards.ftl`;
  const folder = `service/reference/cards/${language}`;
  for (const [name, drawing] of existsSync(catalogue) ? drawings(language, catalogue) : []) {
    const [file, picture] = [`${folder}/${name}.svg`, `${markup(drawing, STANDALONE)}\n`];
    if (!process.argv.includes("--check")) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, picture);
    } else if (!existsSync(file) || readFileSync(file, "utf8") !== picture) {
      console.error(`${file} is out of date. Run \`npm run cards\`.`);
      process.exitCode = 1;
    }
  }
}
