import { languageParts } from "@webfetch/core";

/** The site's own list, as country-language. A country's main language comes first. */
const CODES = (
  "ar-es au-en at-de be-nl be-fr br-pt bg-bg ca-en ca-fr cl-es cn-zh co-es hr-hr cz-cs dk-da " +
  "ee-et fi-fi fr-fr de-de gr-el hk-tzh hu-hu is-is in-en id-en ie-en il-en it-it jp-jp kr-kr " +
  "lv-lv lt-lt my-en mx-es nl-nl nz-en no-no pk-en pe-es ph-en pl-pl pt-pt ro-ro ru-ru xa-ar " +
  "sg-en sk-sk sl-sl za-en es-es es-ca se-sv ch-de ch-fr tw-tzh th-en tr-tr us-en us-es ua-uk " +
  "uk-en vn-en"
).split(" ");
const IRREGULAR_COUNTRIES: Record<string, string> = { GB: "uk", SA: "xa", SI: "sl" };
const ANY_REGION = "wt-wt";

/** There is no language field, so a language alone stands for the country most tied to it. */
function homeOf(language: string | undefined): string | undefined {
  if (!language || language === "en") return undefined;
  return language === "ar" ? "SA" : new Intl.Locale(language).maximize().region;
}

/** The `kl` field for a country and a language tag. */
export function regionCode(region: string | undefined, tag: string | undefined): string {
  const { language, country } = languageParts(tag);
  const iso = region ?? country ?? homeOf(language);
  if (!iso) return ANY_REGION;
  const prefix = IRREGULAR_COUNTRIES[iso] ?? iso.toLowerCase();
  const offered = CODES.filter((code) => code.startsWith(`${prefix}-`));
  return offered.find((code) => code === `${prefix}-${language}`) ?? offered[0] ?? ANY_REGION;
}
