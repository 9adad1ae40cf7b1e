export { default as Environment } from "./environment.layer.tsx";
export { useEnvironment } from "./environment.ts";
export { roam } from "./roam.ts";
