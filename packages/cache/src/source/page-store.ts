import type { CachePolicy, FetchedPage, Page, SourceFile, Validators } from "@webfetch/core";
import { withoutLogin } from "@webfetch/core/text";
import { type PackedRecord, packJob } from "../pack-job.js";
import { fingerprint, PREFIX, withoutFragment } from "./keys.js";
import { type Dated, KEEP_MS, newest } from "./lifetimes.js";
import { PendingWrites } from "./pending-writes.js";
import { checksumOf, joinRecord, splitRecord } from "./records.js";
import type { Listener, TolerantStore } from "./tolerant-store.js";
import type { UnpackedPages } from "./unpacked-pages.js";

interface PageHead extends Dated {
  /** The address asked for, which may have redirected. */
  url: string;
  validators: Validators;
  restricted: boolean;
  /** The first release stored none. */
  policy?: CachePolicy;
  /** Of the packed page, so that it need not be parsed to be trusted. */
  checksum?: string;
  /** For a partial page: the record ends with its file. */
  fileAtEnd?: { length: number; contentType?: string };
}

export interface StoredPage extends PageHead {
  page: Page;
  file?: SourceFile;
}

const partialKey = (key: string): string => PREFIX.partial + key.slice(PREFIX.page.length);

export interface PageStoreSettings {
  /** Stands for the allowed hosts and operator headers. Restricted pages are seen only with it. */
  scope: string;
  /** Stands for the settings that change what any page looks like, such as the extractor. */
  variant?: string;
  /** Whether the operator's headers go to this address, so that a public copy would be wrong. */
  sendsHeadersTo?: (url: string) => boolean;
  /** Sites that are read with settings of their own, such as a token, which `scope` stands for. */
  siteScopes?: readonly { scope: string; matches(url: string): boolean }[];
  /** Runs `packJob`, perhaps on another thread. */
  pack?: (page: Page) => Promise<PackedRecord>;
}

/** The stored pages that one configuration may see. */
export class PageStore {
  readonly #store: TolerantStore;
  readonly #settings: PageStoreSettings & { shared?: boolean };
  readonly #unpacked: UnpackedPages;
  readonly #writes = new PendingWrites<StoredPage>();
  readonly #public: string;
  readonly #restricted: string;
  /** Kept apart by site, so that a new token hides no other site's pages. */
  readonly #sites: { prefix: string; matches(url: string): boolean }[];

  constructor(
    store: TolerantStore,
    unpacked: UnpackedPages,
    settings: PageStoreSettings & { shared?: boolean },
  ) {
    const { scope, variant = "", siteScopes = [] } = settings;
    this.#store = store;
    this.#unpacked = unpacked;
    this.#settings = settings;
    this.#public = `${PREFIX.page}${fingerprint(variant)}:`;
    this.#restricted = `${PREFIX.page}${fingerprint(variant, scope)}:`;
    this.#sites = siteScopes.map((site) => ({
      prefix: `${PREFIX.page}${fingerprint(variant, scope, site.scope)}:`,
      matches: site.matches,
    }));
  }

  /** Names one address under these settings. */
  idOf(url: string): string {
    return fingerprint(this.#prefixOf(url, true), withoutFragment(url));
  }

  async get(url: string, to: Listener): Promise<StoredPage | undefined> {
    const keys = new Set([this.#keyOf(url, true)]);
    if (!this.#settings.sendsHeadersTo?.(url)) keys.add(this.#keyOf(url, false));
    const all = [...keys].flatMap((key) => [key, partialKey(key)]);
    return newest(await Promise.all(all.map((key) => this.byKey(key, to))));
  }

  /** Whether a page with this policy may be kept here, or shown from here. */
  admits(policy?: CachePolicy): boolean {
    return !(policy?.private && this.#settings.shared);
  }

  async byKey(key: string, to: Listener): Promise<StoredPage | undefined> {
    const decode = (bytes: Uint8Array): StoredPage => {
      const { body, fileAtEnd, checksum, ...head } = splitRecord<PageHead>(bytes);
      const end = body.length - (fileAtEnd?.length ?? 0);
      const file = fileAtEnd && { bytes: body.subarray(end), contentType: fileAtEnd.contentType };
      return { ...head, page: this.#unpacked.unpack(key, body.subarray(0, end), checksum), file };
    };
    const stored = this.#writes.get(key) ?? (await this.#store.get(key, decode, to));
    if (!stored || !this.admits(stored.policy)) return undefined;
    // An older release that shares the store may have written it since the store was cleaned.
    const isStrayLogin = !stored.policy && withoutLogin(stored.url) !== stored.url;
    return isStrayLogin ? void (await this.#store.delete(key, to)) : stored;
  }

  async *digests(to: Listener): ReturnType<TolerantStore["scan"]> {
    for (const prefix of [
      this.#public,
      this.#restricted,
      ...this.#sites.map((site) => site.prefix),
    ]) {
      yield* this.#store.scan(prefix, to);
      yield* this.#store.scan(partialKey(prefix), to);
    }
  }

  /** `get` finds the page at once, so a caller need not wait. Never rejects. */
  async put(
    url: string,
    { page, validators, restricted, policy = {}, file }: Omit<FetchedPage, "noStore">,
    { storedAt, keepMs = KEEP_MS }: Dated & { keepMs?: number },
    { emit }: Listener,
  ): Promise<void> {
    if (!this.#store.present) return;
    const wholeKey = this.#keyOf(url, restricted);
    const key = page.partial ? partialKey(wholeKey) : wholeKey;
    // A slow request must not replace what a later one brought.
    if ((this.#writes.get(key)?.storedAt ?? 0) > storedAt) return;
    const head = { url: withoutFragment(url), storedAt, validators, restricted, policy };
    const copy = { ...head, page, file: page.partial && file };
    this.#unpacked.share(page);
    await this.#writes.add(key, copy, () => this.#write(key, copy, keepMs, { emit }));
  }

  async remove({ url, restricted }: PageHead, to: Listener): Promise<void> {
    const whole = this.#keyOf(url, restricted);
    for (const key of [whole, partialKey(whole)])
      await this.#writes.add(key, undefined, () => this.#store.delete(key, to));
  }

  async #write(key: string, copy: StoredPage, keepMs: number, to: Listener): Promise<void> {
    const { page, file, ...head } = copy;
    const { pack = async () => packJob(page) } = this.#settings;
    const packed = await pack(page).catch((error: unknown) => this.#store.warnOfRecord(error, to));
    const rival = newest([await this.#store.get(key, splitRecord<PageHead>, to)]);
    if (!packed || (rival && rival.storedAt > head.storedAt)) return;
    this.#unpacked.keep(key, packed.body, page);
    const fileAtEnd = file && { length: file.bytes.length, contentType: file.contentType };
    const body = file ? Buffer.concat([packed.body, file.bytes]) : packed.body;
    const record = joinRecord({ ...head, fileAtEnd, checksum: checksumOf(packed.body) }, body);
    await this.#store.set(key, record, { keepMs, digest: packed.digest }, to);
    if (!page.pageCount || page.partial) return;
    await this.#writes.add(partialKey(key), undefined, () =>
      this.#store.delete(partialKey(key), to),
    );
  }

  #keyOf(url: string, restricted: boolean): string {
    return this.#prefixOf(url, restricted) + fingerprint(withoutFragment(url));
  }

  #prefixOf(url: string, restricted: boolean): string {
    const site = this.#sites.find(({ matches }) => matches(url));
    return site?.prefix ?? (restricted ? this.#restricted : this.#public);
  }
}
