export { useStyleEditor } from "./styleEditor.ts";
