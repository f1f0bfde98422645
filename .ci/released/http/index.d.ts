import { WebfetchError, HttpOptions, HttpResponse, Http, HttpRequest } from "../core/index.js";
interface ProxySettings {
    http?: string;
    https?: string;
    noProxy?: string;
}
declare function configuredProxies(env: NodeJS.ProcessEnv): URL[];
type Lookup = (hostname: string) => Promise<string[]>;
interface RouterOptions {
    allowHosts?: readonly string[];
    proxy?: ProxySettings;
    env?: Record<string, string | undefined>;
    lookup?: Lookup;
}
interface GuardProxy {
    url: string;
    readonly restricted: boolean;
    failure(url: string): WebfetchError | undefined;
    close(): void;
}
type HostHeaders = Record<string, Record<string, string>>;
interface RequestOptions extends HttpOptions {
    beforeHop?: (url: string) => Promise<void>;
    findRedirect?: (response: HttpResponse) => Promise<string | undefined>;
}
interface HttpClientOptions extends RouterOptions {
    hostHeaders?: HostHeaders;
    userAgent?: string;
    connectionsPerHost?: number;
    maxRedirects?: number;
}
interface HttpClient extends Http {
    request(request: HttpRequest, options: RequestOptions): Promise<HttpResponse>;
    sendsHeadersTo(url: string): boolean;
    startProxy(): Promise<GuardProxy>;
    close(): Promise<void>;
}
declare function createHttp(options?: HttpClientOptions): HttpClient;
export { type GuardProxy, type HttpClient, type HttpClientOptions, type Lookup, type RequestOptions, configuredProxies, createHttp };
