import { add, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { LocalPart } from "../../../shared/layout/resolveRecipe.ts";
import { partFaces } from "../../../shared/mesh/partFaces.ts";
import { memoize } from "../../../shared/util/memo.ts";

/** A part's outline, as closed loops in its building's frame. */
export const edgesOf = memoize((part: LocalPart): Vec3[][] =>
  partFaces(part)
    .filter(({ normals }, index) => !normals || index % 4 === 0)
    .map(({ corners, normals }) =>
      (normals ? [corners[0], corners[3]] : [...corners, corners[0]]).map((corner) => add(part.at, corner)),
    ),
);
