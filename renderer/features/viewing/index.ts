export { default as Environment } from "./environment.layer.tsx";
export { useEnvironment } from "./environment.ts";
export { connectOrbiting } from "./orbiting.ts";
export { roam } from "./roam.ts";
