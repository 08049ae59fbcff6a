import { words } from "../core/language.js";

/** @import { Api } from "../core/types.js" */

/** A Czech suit agrees with its rank: červený král, červená sedma, červené eso. */
const STEMS = { hearts: "červen", leaves: "zelen", acorns: "žaludov", bells: "kulov" };
/** @type {Partial<Record<Api["Rank"], string>>} */
const ENDINGS = { unter: "ý", ober: "ý", king: "ý", ace: "é" };

export const w = words({
  en: {
    suits: { hearts: "hearts", leaves: "leaves", acorns: "acorns", bells: "bells" },
    ranks: {
      7: "seven",
      8: "eight",
      9: "nine",
      10: "ten",
      unter: "unter",
      ober: "ober",
      king: "king",
      ace: "ace",
    },
    indices: { 7: "7", 8: "8", 9: "9", 10: "10", unter: "U", ober: "O", king: "K", ace: "A" },
    /** @type {(suit: Api["Suit"], rank: Api["Rank"], rankName: string) => string} */
    card: (suit, _, rankName) => `${rankName} of ${suit}`,
  },
  cs: {
    suits: { hearts: "červené", leaves: "zelené", acorns: "žaludy", bells: "kule" },
    ranks: {
      7: "sedma",
      8: "osma",
      9: "devítka",
      10: "desítka",
      unter: "spodek",
      ober: "svršek",
      king: "král",
      ace: "eso",
    },
    indices: { 7: "7", 8: "8", 9: "9", 10: "10", unter: "Sp", ober: "Sv", king: "K", ace: "A" },
    card: (suit, rank, rankName) => `${STEMS[suit]}${ENDINGS[rank] ?? "á"} ${rankName}`,
  },
});
