import { words } from "../core/language.js";

export const w = words({
  en: { rules: "Rules", contents: "Contents" },
  cs: { rules: "Pravidla", contents: "Obsah" },
});
