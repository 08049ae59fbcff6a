// Checks a Fero record's commitment, chain, entropy, cut, deals, draws, reshuffles, seal and
// rulings with the JavaScript client. `fero verify` also judges the moves.
//
//     node examples/verify.mjs FILE

import { readFileSync } from "node:fs";
import { verifyRecord } from "../clients/javascript/src/fero.js";

async function* report(file) {
  const record = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  const { rules, signers, seats } = await verifyRecord(record);
  yield `Sound: ${record.events.length} events and ${record.rulings.length} rulings, rules ${rules}`;
  yield `Sealed by ${signers.join(" and ")}`;
  for (const [seat, { player, entropy }] of seats.entries()) {
    yield `Entropy of seat ${seat}, ${player}: ${entropy}`;
  }
  if (seats.length && !seats.some(({ entropy }) => entropy === "in the deal")) {
    yield "Warning: no secret entropy is in the deal, so the host could have chosen the cards";
  }
}

const printable = (line) => line.replace(/\p{C}/gu, " ");
try {
  if (process.argv.length !== 3) throw new Error("Usage: node verify.mjs FILE");
  for await (const line of report(process.argv[2])) console.log(printable(line));
} catch (error) {
  console.error(printable(error.message));
  process.exitCode = 1;
}
