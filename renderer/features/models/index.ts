export { offerPole } from "./modelImport.ts";
