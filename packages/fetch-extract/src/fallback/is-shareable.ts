import { unescape as percentDecode } from "node:querystring";

const INTERNAL_NAME = /^[^.]+\.?$|\.(local|localhost|internal|intranet|corp|lan|home|arpa)\.?$/;
const SECRET_NAME =
  /token|secret|passw|credential|signature|session|ticket|jwt|auth(?!or)|authoriz|key(?!word)|^(sig|sid|code|pwd?|pass|otp|hmac|hash|nonce|state|invite)$/i;

/** A long run of letters and digits with no words in it, as in a share link or a signed URL. */
function holdsRandomString(text: string): boolean {
  const runs = text.match(/[\w-]{20,}/g) ?? [];
  return runs.some((run) => {
    const changes = run.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g)?.length ?? 0;
    return changes * 6 >= run.length;
  });
}

/** Whether an address may be shown to a third party. In doubt, it may not. */
export function isShareable(address: string): boolean {
  const { username, password, hostname, pathname, search, hash } = new URL(address);
  if (username || password || INTERNAL_NAME.test(hostname)) return false;
  const rest = percentDecode(pathname + search + hash);
  const names = rest.match(/(?<=[?&;#])[^?&;#=]+(?==)/g) ?? [];
  return !names.some((name) => SECRET_NAME.test(name)) && !holdsRandomString(rest);
}
