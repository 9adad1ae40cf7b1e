import type { ReactNode } from "react";

export function Logo({ size }: { size: number }): ReactNode {
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 32 32"
      fill="none"
      strokeLinecap="round"
      role="img"
      aria-label="Spanwright"
    >
      <path d="M5 7v20M27 5v22" stroke="#e6e8ec" strokeWidth="2.4" />
      <path d="M5 9c5 11 16 11 22-2" stroke="#ffb347" strokeWidth="2.4" />
      <path d="M5 15c6 11 16 10 22-2" stroke="#ffb347" strokeWidth="1.4" opacity="0.6" />
    </svg>
  );
}
