export { ClockControls } from "./ClockControls.tsx";
