/** Tavily takes English names from a list of its own, so only well-known countries are named. */
const COUNTRIES = (
  "AE AR AT AU BD BE BG BR CA CH CL CN CO DE DK EE EG ES FI FR GB GR HR HU ID IE IL IN IS IT JP " +
  "KE KR LT LV MA MX MY NG NL NO NZ PE PH PK PL PT RO RS RU SA SE SG SI SK TH TW UA US VN ZA"
).split(" ");
const OLDER_NAMES: Record<string, string> = { CZ: "czech republic", TR: "turkey" };

export function countryName(region = ""): string | undefined {
  if (!COUNTRIES.includes(region)) return OLDER_NAMES[region];
  return new Intl.DisplayNames("en", { type: "region" }).of(region)?.toLowerCase();
}
