import { type ReactNode, useEffect, useState } from "react";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { Model } from "../../../shared/models/model.ts";
import { disposeLook, lookOf, type ModelLook, matrixInto } from "../../viewport/modelLook.ts";
import { ScaleStage } from "../../viewport/ScaleStage.tsx";

/** The model at its size in metres, with a person beside it for scale. */
export function ModelPreview({ model, size }: { model: Model; size: Vec3 }): ReactNode {
  const [look, setLook] = useState<ModelLook>();
  useEffect(() => {
    const loading = lookOf(model);
    void loading.then(setLook);
    return () => void loading.then(disposeLook);
  }, [model]);
  return (
    <ScaleStage size={size} label="The model, beside a person">
      {look?.pieces.map((piece) => (
        <mesh
          key={piece.geometry.id}
          {...piece}
          matrix={matrixInto(look, { at: [0, 0, 0], size })}
          matrixAutoUpdate={false}
        />
      ))}
    </ScaleStage>
  );
}
