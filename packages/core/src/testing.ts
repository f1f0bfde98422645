export { storeContract } from "./testing/store-contract.js";
