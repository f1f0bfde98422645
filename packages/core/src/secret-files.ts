/** What people add to a file's name when they keep a copy. */
const COPY = /(?:\.(?:bak|backup|old|orig|save|txt|\d+)|~){1,3}$/;
const STAGE = "(?:local|dev(?:elopment)?|prod(?:uction)?|stag(?:e|ing)|test|live|secrets?)";
const SECRET_NAMES = [
  /^id_(?:rsa|dsa|ecdsa|ed25519)[^.]*$|_(?:rsa|dsa|ecdsa|ed25519)(?:_key)?$/,
  /\.(?:key|pem|p8|p12|pfx|ppk|jks|keystore|keytab|kdbx|tfvars|tfstate)$/,
  new RegExp(`\\.env(?:rc)?$|(?:^|\\.)env(?:\\.${STAGE})+$`),
  /^(?:credentials|secrets?|client_secret[^/]*)\.(?:json|ya?ml|toml|ini)$/,
];
/** Only without a suffix: `credentials.txt` may well be a manual's page. */
const BARE_NAMES = /^(?:credentials|kubeconfig|htpasswd|_netrc)$/;
const PRIVATE_KEY =
  /^\W*(?:BEGIN [A-Z\d ]*PRIVATE KEY|PuTTY-User-Key-File-)|^\W*\{[\s\S]*"private_key": ?"-----BEGIN/;

/**
 * Whether a file holds keys or environment variables, by its name or its first bytes. A document
 * that only shows a key further down does not count.
 */
export function isSecretFile(name: string, start?: Uint8Array): boolean {
  const lower = name.toLowerCase();
  const original = lower.replace(COPY, "");
  if (BARE_NAMES.test(lower) || SECRET_NAMES.some((pattern) => pattern.test(original))) return true;
  // Without its zero bytes, UTF-16 reads as ASCII.
  const bytes = start?.subarray(0, 1024).filter(Boolean) ?? [];
  return PRIVATE_KEY.test(String.fromCharCode(...bytes));
}
