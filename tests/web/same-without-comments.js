// Reads [name, source, served] for each script, and prints those that are not the same program.

import { readFileSync } from "node:fs";
import ts from "typescript";

const printer = ts.createPrinter({ removeComments: true });
const program = (text) =>
  printer.printFile(ts.createSourceFile("script.js", text, ts.ScriptTarget.Latest));

for (const [name, source, served] of JSON.parse(readFileSync(0, "utf8")))
  if (program(source) !== program(served)) console.log(name);
