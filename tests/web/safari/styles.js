// Finds what Safari 15 lacks in a stylesheet.

import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { entry, lacks } from "./support.js";

/** A browser skips these, and the page is only plainer. */
const POLISH = /^(accent-color|cursor|text-wrap|scrollbar-.*|overscroll-behavior.*|-webkit-.*)$/;

const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

/** Returns `{ file, line, feature }` for each use that has no fallback and no `@supports`. */
export function inStyles(file) {
  const found = [];
  const report = (node, feature) => found.push({ file, line: node.loc.start.line, feature });
  const options = { positions: true, parseCustomProperty: true };
  walk(parse(readFileSync(file, "utf8"), options), function (node, item) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (node.type === "Declaration" && isDispensable(node, item?.prev?.data)) return walk.skip;
    if (this.rule && ["Rule", "Atrule"].includes(node.type)) report(node, "nesting");
    if (node.type === "Raw" && this.declaration === null) report(node, "nesting, or a slip");
    const feature = paths(node, this).find(lacks);
    if (feature) report(node, feature);
  });
  return found;
}

/**
 * Whether a browser may skip a declaration. One with a variable, or that sets one, is never
 * skipped, so an earlier declaration is no fallback for it.
 */
function isDispensable(declaration, before) {
  const { property } = declaration;
  if (POLISH.test(property) || before?.property === `-webkit-${property}`) return true;
  let usesVariable = property.startsWith("--");
  walk(declaration, ({ type, name }) => {
    usesVariable ||= type === "Function" && name === "var";
  });
  return before?.property === property && !usesVariable;
}

/** Returns the paths in MDN's data that a node may stand for. */
function paths(node, { declaration, rule, function: within }) {
  const property = `css.properties.${declaration?.property}`;
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`${property}.${node.name}`];
    case "Operator":
      return node.value === "/" && !within ? [`${property}.alt_text`] : [];
    case "Function":
      return ["", "color.", "gradient.", "image.", "easing-function."].map(
        (kind) => `css.types.${kind}${node.name}`,
      );
    case "Dimension":
      return [
        `css.types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`,
      ];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // A rule with an unknown selector is dropped whole, which is harmless if it had no other.
      if (isOnlyAbout(rule, node.name)) return [];
      return [`css.selectors.${node.name}`];
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`].filter(entry);
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    default:
      return [];
  }
}

/** Whether each of a rule's selectors is for a detail that Safari 15 draws in its own way. */
function isOnlyAbout(rule, name) {
  const mentions = (selector) => selector.children.some((part) => part.name === name);
  const isDetail = /^(focus-visible|backdrop|marker|selection|-.*)$/.test(name);
  return isDetail && rule.prelude.children.toArray().every(mentions);
}
