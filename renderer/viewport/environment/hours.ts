import { Vector3 } from "three";

/** The colours and strengths of the light at one time of day. */
export interface Hour {
  zenith: string;
  horizon: string;
  cloud: string;
  stars: number;
  sun: string;
  sunStrength: number;
  skyLight: string;
  bounce: string;
  skyStrength: number;
}

export const DAY: Hour = {
  zenith: "#5b97d8",
  horizon: "#dde7ee",
  cloud: "#ffffff",
  stars: 0,
  sun: "#ffeed6",
  sunStrength: 2.2,
  skyLight: "#dde7fb",
  bounce: "#cdb99f",
  skyStrength: 1.95,
};

/** Late dusk, not black, so that a dark cable still shows against the sky. */
export const NIGHT: Hour = {
  zenith: "#1b2850",
  horizon: "#4b5685",
  cloud: "#566190",
  stars: 1,
  sun: "#a9bfff",
  sunStrength: 0.45,
  skyLight: "#9ca8dc",
  bounce: "#b08c72",
  skyStrength: 0.9,
};

/** Toward the sun, and the moon. High, so that it reaches the paving between tall houses. */
export const SUNWARD = new Vector3(-0.52, 0.76, 0.39).normalize();
