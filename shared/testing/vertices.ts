// Reads a mesh back as docs/export.md tells an engine to.
export function verticesOf({ positions, normals, colors, uv0, uv1 }, origin = [0, 0, 0]) {
  return Array.from({ length: positions.length / 3 }, (_, i) => {
    const [place, first, low, second] = [uv0[2 * i], uv0[2 * i + 1], uv1[2 * i], uv1[2 * i + 1]].map((x) => x + 2047);
    return {
      at: origin.map((from, axis) => from + positions[3 * i + axis]),
      normal: [...normals.subarray(3 * i, 3 * i + 3)],
      color: [...colors.subarray(4 * i, 4 * i + 3)],
      radius: 0.001 * 2 ** (10 * colors[4 * i + 3]),
      place,
      kind: ["cable", "glowing", "hanger", "spark"][first >> 10],
      sway: (first & 1023) / 1023,
      jerk: (second >> 4) / 255,
      phase: low + 4096 * (second & 15),
    };
  });
}
