import { languageParts } from "@webfetch/core";

// Brave answers 422 to any value outside these lists, so others are left out.
const COUNTRIES = (
  "AR AU AT BE BR CA CL DK FI FR DE HK IN ID IT JP KR MY MX NL NZ NO CN PL PT PH RU SA ZA ES SE " +
  "CH TW TR GB US"
).split(" ");
const LANGUAGES = (
  "ar eu bn bg ca hr cs da nl en et fi fr gl de gu he hi hu is it kn ko lv lt ms ml mr nb pl pa " +
  "ro ru sr sk sl es sv ta te th tr uk vi"
).split(" ");
const OWN_SPELLINGS: Record<string, string> = {
  "en-GB": "en-gb",
  "pt-PT": "pt-pt",
  "zh-CN": "zh-hans",
  "zh-TW": "zh-hant",
  ja: "jp",
  no: "nb",
  pt: "pt-br",
};

export function braveCountry(region: string | undefined): string | undefined {
  return COUNTRIES.find((country) => country === region);
}

export function braveLanguage(tag: string | undefined): string | undefined {
  const { language = "", country } = languageParts(tag);
  return (
    OWN_SPELLINGS[`${language}-${country}`] ??
    OWN_SPELLINGS[language] ??
    LANGUAGES.find((listed) => listed === language)
  );
}
