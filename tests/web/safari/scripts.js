// Finds what Safari 15 lacks in JavaScript. TypeScript says which built-in each name means.

import ts from "typescript";
import { entry, lacks } from "./support.js";

/** Returns `{ file, line, feature }` for each use. A use behind `?.` is taken to be guarded. */
export function inScripts(files) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, process.cwd());
  const program = ts.createProgram(files, { ...options, baseUrl: process.cwd() });
  const checker = program.getTypeChecker();
  const found = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    (function visit(node) {
      const feature = newerSyntax(node) ?? builtIns(node, program, checker).find(lacks);
      const line = feature && source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      if (feature) found.push({ file, line, feature });
      ts.forEachChild(node, visit);
    })(source);
  }
  return found;
}

function newerSyntax(node) {
  const awaits = ts.isAwaitExpression(node) || node.awaitModifier;
  // Until Safari 27, it fails when two modules import the one that waits.
  if (awaits && !ts.findAncestor(node, ts.isFunctionLike)) return "top-level await";
  if (ts.isClassStaticBlockDeclaration(node)) return "static block";
  if (ts.isImportAttributes(node)) return "import attributes";
  if (ts.isMetaProperty(node) && node.parent.name?.text === "resolve") return "import.meta.resolve";
  if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]|\/\w*v\w*$/.test(node.text)) {
    return "lookbehind, or the flag v";
  }
}

/** Returns the paths in MDN's data that a name may stand for. */
function builtIns(node, program, checker) {
  if (!ts.isIdentifier(node)) return [];
  const use = node.parent.name === node ? node.parent : node;
  if (use.parent.questionDotToken && use.parent.expression === use) return [];
  if (ts.isTypeOfExpression(use.parent)) return [];
  return (symbolOf(node, checker)?.declarations ?? [])
    .filter((declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile()))
    .flatMap((declaration) => paths(node.text, declaration, use, checker));
}

function symbolOf(node, checker) {
  const { parent } = node;
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
    return checker.getTypeAtLocation(parent.parent).getProperty(node.text);
  }
  return checker.getSymbolAtLocation(node);
}

function paths(name, declaration, use, checker) {
  const owner = declaration.parent;
  if (ts.isModuleBlock(owner)) return [`javascript.builtins.${owner.parent.name.text}.${name}`];
  if (ts.isTypeLiteralNode(owner)) return [`api.${owner.parent.name?.text}.${name}_static`];
  if (!ts.isInterfaceDeclaration(owner)) {
    const isIntl = ts.findAncestor(declaration, ts.isModuleDeclaration);
    if (isIntl) return [`javascript.builtins.Intl.${name}`];
    return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  }
  const builtIn = owner.name.text
    .replace(/^Readonly|Constructor$|Object$/g, "")
    .replace(/^\w+\d+(Clamped)?Array$/, "TypedArray");
  const candidates = [
    `javascript.builtins.${builtIn || "Object"}.${name}`,
    `javascript.builtins.Intl.${builtIn}.${name}`,
    `api.${owner.name.text}.${name}`,
    // MDN lists a mixin's members under each interface that includes it.
    ...ancestry(use.expression && checker.getTypeAtLocation(use.expression), checker).map(
      (type) => `api.${type}.${name}`,
    ),
  ];
  return candidates.filter(entry).slice(0, 1);
}

function ancestry(type, checker) {
  if (!type) return [];
  if (type.isUnionOrIntersection()) return type.types.flatMap((each) => ancestry(each, checker));
  const bases = type.isClassOrInterface() ? checker.getBaseTypes(type) : [];
  return [type.symbol?.name, ...bases.flatMap((base) => ancestry(base, checker))];
}
