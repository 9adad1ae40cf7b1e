/** The most that a project may ask for. Each is far above real use; docs/files.md lists them. */
export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  nesting: 64,
  /** Metres from the world's origin. */
  coordinate: 10_000_000,
  /** Metres along any side of a part. */
  size: 10_000,
  buildingsPerCell: 20_000,
  partsPerBuilding: 5_000,
  fixingsPerBuilding: 10_000,
  partsPerCell: 1_000_000,
  fixingsPerCell: 500_000,
  polesPerCell: 20_000,
  terrainSide: 1_025,
  zones: 1_000,
  zonePoints: 256,
  /** Metres, for the rule `longest`. */
  longestCable: 120,
  poleLines: 1_000,
  runs: 5_000,
  /** Metres between the ends of a stretch that hugs or drapes. A longer one is drawn straight. */
  laidStretch: 500,
  bundle: 8,
  strokes: 1_000,
  strokePoints: 1_024,
  repeat: 1_000,
  expressionLength: 200,
  wirePoints: 256,
  wireSteps: 2_048,
  wireStrands: 64,
  sides: 64,
  cableTriangles: 12_000_000,
  wireTriangles: 4_000_000,
} as const;
