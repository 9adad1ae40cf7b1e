export { default } from "./buildings.layer.tsx";
