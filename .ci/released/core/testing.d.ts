import { c as SearchProvider, r as Store, n as Pacer } from "./store-shared.js";
interface EngineReply {
    status?: number;
    headers?: Record<string, string>;
    body?: unknown;
}
interface ProviderSubject {
    create(options: {
        endpoint: string;
        apiKey: string;
    }): SearchProvider | Promise<SearchProvider>;
    results: EngineReply;
    empty: EngineReply;
    blocked?: EngineReply;
}
declare function providerContract(subject: ProviderSubject): {
    name: string;
    run(): Promise<void>;
}[];
type Subject = Store & Pacer;
declare function storeContract(create: () => Subject | Promise<Subject>): {
    name: string;
    run(): Promise<void>;
}[];
export { type EngineReply, type ProviderSubject, providerContract, storeContract };
