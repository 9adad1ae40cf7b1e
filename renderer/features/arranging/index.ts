export { connectClipboard } from "./clipboard.ts";
