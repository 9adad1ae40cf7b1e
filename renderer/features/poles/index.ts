export { ChangedPoles } from "./poleFields.tsx";
