import { type ReactNode, useEffect, useState } from "react";
import { Matrix4 } from "three";
import { matrixOfAffine } from "../../../shared/geometry/affine.ts";
import { sizeOf, unionOf } from "../../../shared/geometry/bounds.ts";
import { round, scale as scaled } from "../../../shared/geometry/vector.ts";
import { loadSceneShapes } from "../../../shared/ipc/scenes.ts";
import { footOf, type LevelObject } from "../../../shared/levelImport/levelObjects.ts";
import { call } from "../../editor/state/bridge.ts";
import { disposeLook, lookOf, type ModelLook } from "../../viewport/modelLook.ts";
import { ScaleStage } from "../../viewport/ScaleStage.tsx";
import css from "./levels.module.css";

const MOST_MESHES = 500;

/** Some of a level's objects at their size in metres, with a person beside them. */
export function ScalePreview({
  ticket,
  objects,
  scale,
}: {
  ticket: string;
  objects: LevelObject[];
  scale: number;
}): ReactNode {
  const nodes = objects.flatMap(({ drawn }) => drawn).slice(0, MOST_MESHES);
  const list = [...new Set(nodes.map(({ mesh }) => mesh.shape))].join();
  const [looks, setLooks] = useState<Map<string, ModelLook>>();
  useEffect(() => {
    const shapes = list.split(",");
    let isWanted = true;
    const loading = call(loadSceneShapes, { ticket, shapes }).then(
      (models) => Promise.all(models.map(lookOf)),
      // The import was cancelled, or tells of the fault itself.
      () => [],
    );
    void loading.then((all) => isWanted && setLooks(new Map(all.map((look, i) => [shapes[i], look]))));
    return () => {
      isWanted = false;
      void loading.then((all) => all.forEach(disposeLook));
    };
  }, [ticket, list]);
  const bounds = unionOf(objects.map((object) => object.bounds));
  const size = sizeOf(bounds);
  return (
    <figure className={css.preview}>
      <ScaleStage size={size} label="Part of the level, beside a person">
        <group position={scaled(footOf({ bounds }), -1)} scale={scale}>
          {nodes.flatMap(({ name, mesh, matrix }) =>
            looks
              ?.get(mesh.shape)
              ?.pieces.map((piece) => (
                <mesh
                  key={`${name}/${piece.geometry.id}`}
                  {...piece}
                  matrix={new Matrix4().fromArray(matrixOfAffine(matrix))}
                  matrixAutoUpdate={false}
                />
              )),
          )}
        </group>
      </ScaleStage>
      <figcaption>
        {objects.length > 1 ? "The selection" : objects[0].name} is {round(size[1], size[1] < 1 ? 3 : 1)} m tall. The
        figure is 1.8 m.
      </figcaption>
    </figure>
  );
}
