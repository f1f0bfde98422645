import { wordSet } from "./word-set.js";

/** Common short words of other languages in Latin script that are not English words too. */
const FOREIGN_WORDS = wordSet(`
  que qué quien quién cual cuál como cómo donde dónde cuando cuándo cuanto por para una del hoy es
  qui quoi quel quelle pourquoi est les une dans avec pour sur aux
  wer wie warum welche ist sind und das ein eine nicht für zum zur heute gibt kostet
  che chi perché della degli sono oggi quem qual onde não uma hoje
  het een zijn hoe waar niet och är hvad hvor jak czy się jest nedir nasıl yang apa
`);
const OTHER_SCRIPT = /(?!\p{sc=Latin}|\p{sc=Common})\p{L}|[¿¡]/u;

/** Whether rules about English wording would misread the text. */
export function looksForeign(text: string): boolean {
  if (OTHER_SCRIPT.test(text)) return true;
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.some((word) => FOREIGN_WORDS.has(word));
}
