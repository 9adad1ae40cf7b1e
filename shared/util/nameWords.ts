/** "RoofTile_02" as "roof tile". */
export const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^a-z]+/gi, " ")
    .trim()
    .toLowerCase();

export const ROAD_WORD = /^(roads?|streets?|highways?|avenues?|asphalt|lanes?)$/;
