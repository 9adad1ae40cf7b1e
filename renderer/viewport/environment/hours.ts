import { Vector3 } from "three";

/** The colours and strengths of the light at one time of day. */
export interface Hour {
  zenith: string;
  horizon: string;
  cloud: string;
  cloudShade: string;
  hills: string;
  stars: boolean;
  sun: string;
  sunStrength: number;
  skyLight: string;
  bounce: string;
  skyStrength: number;
}

export const DAY: Hour = {
  zenith: "#3a7ed2",
  horizon: "#dfe3e2",
  cloud: "#fffaf0",
  cloudShade: "#aebbd3",
  hills: "#8aa3bd",
  stars: false,
  sun: "#ffe3bb",
  sunStrength: 4.3,
  skyLight: "#c3d7ff",
  bounce: "#d9b791",
  skyStrength: 1.8,
};

/** Late dusk, not black, so that a dark cable still shows against the sky. */
export const NIGHT: Hour = {
  zenith: "#142354",
  horizon: "#575a94",
  cloud: "#4d5b96",
  cloudShade: "#323c70",
  hills: "#1f2750",
  stars: true,
  sun: "#8fb0ff",
  sunStrength: 0.5,
  skyLight: "#7f97e6",
  bounce: "#7a6f94",
  skyStrength: 0.85,
};

/** Toward the sun, and the moon. High, so that it reaches the paving between tall houses. */
export const SUNWARD = new Vector3(-0.58, 0.69, 0.43).normalize();
