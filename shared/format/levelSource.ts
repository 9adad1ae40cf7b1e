/** The keys of a cell that remember the scene it was imported from. */
export const sourceCellFields = {};

/** The keys of a placed building that remember its object in that scene. */
export const sourceBuildingFields = {};
