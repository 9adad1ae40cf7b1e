/** Two figures, and the second over the first. */
export const row = (what: string, unit: string, first: number, second: number, target: string): object => ({
  what,
  first: `${first.toFixed(1)} ${unit}`,
  second: `${second.toFixed(1)} ${unit}`,
  ratio: Number((second / first).toFixed(2)),
  target,
});
