export { HarbourObjects as default } from "./HarbourObjects.tsx";
