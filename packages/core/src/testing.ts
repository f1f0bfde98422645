export { type ProviderSubject, providerContract } from "./testing/provider-contract.js";
export type { EngineReply } from "./testing/provider-engine.js";
export { storeContract } from "./testing/store-contract.js";
