import { OrbitControls } from "@react-three/drei";
import { Canvas, type ThreeEvent } from "@react-three/fiber";
import type { ReactNode } from "react";
import type { ArtPiece } from "../../../runtimes/three/art/library.ts";
import type { Edit } from "../../../shared/edits/edit.ts";
import { roundPoint, type Vec3 } from "../../../shared/geometry/vector.ts";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import { edit } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import { Modal } from "../../ui/Modal.tsx";
import { ACCENT } from "../../viewport/looks.ts";
import css from "./art.module.css";

interface Props {
  piece: ArtPiece;
  hook: Vec3;
  turn: number;
  /** It is a bracket. */
  onWall: boolean;
  /** Undefined puts the hook back where it usually is. */
  toEdit(hook: Vec3 | undefined): Edit;
  onClose(): void;
}

const AXES = ["Across", "Up", "Forward"];
/** Pixels that the pointer may move in a click. More is a drag, which turns the view. */
const CLICK = 4;

function Preview({ piece: { parts, width, depth }, hook, turn, onWall, toEdit }: Props): ReactNode {
  const size = Math.hypot(width, 1, depth);
  const chooseHook = (event: ThreeEvent<MouseEvent>): void => {
    event.stopPropagation();
    if (event.delta > CLICK) return;
    const { x, y, z } = event.point;
    edit("Set where it hangs from", toEdit(roundPoint([0.5 + x / (width || 1), 1 + y, 0.5 + z / (depth || 1)], 2)));
  };
  return (
    <Canvas
      frameloop="demand"
      resize={{ offsetSize: true }}
      camera={{ fov: 30, position: [0.9 * size, 0.6 * size - 0.5, 1.9 * size], near: 0.02 }}
    >
      <hemisphereLight args={["#ffffff", "#8d8578", 2]} />
      <directionalLight position={[1, 3, 2]} intensity={2.5} />
      {parts.map((part) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: it is not an element, and the sliders do the same
        <mesh key={part.geometry.id} {...part} dispose={null} onClick={chooseHook} />
      ))}
      <group
        position={[(hook[0] - 0.5) * width, hook[1] - 1, (hook[2] - 0.5) * depth]}
        rotation-y={(-turn * Math.PI) / 180}
      >
        <mesh renderOrder={1}>
          <sphereGeometry args={[0.02 * size]} />
          <meshBasicMaterial color={ACCENT} depthTest={false} transparent />
        </mesh>
        <mesh>
          <boxGeometry args={onWall ? [1.2 * size, 1.2 * size, 0.001] : [8 * size, 0.012 * size, 0.012 * size]} />
          <meshBasicMaterial color={ACCENT} transparent opacity={onWall ? 0.15 : 0.8} />
        </mesh>
      </group>
      <OrbitControls target={[0, -0.5, 0]} enablePan={false} enableDamping={false} />
    </Canvas>
  );
}

export function HookDialog(props: Props): ReactNode {
  const { hook, onWall, toEdit, onClose } = props;
  const buttons = (
    <>
      <Button
        label={onWall ? "Use its back" : "Use its top"}
        onClick={() => edit("Set where it hangs from", toEdit(undefined))}
      />
      <Button label="Done" look="primary" onClick={onClose} />
    </>
  );
  const description = `Click the model where it meets the ${onWall ? "wall" : "cable"}. Drag to look round it.`;
  return (
    <Modal title="Where it hangs from" description={description} buttons={buttons} onClose={onClose}>
      <div className={css.preview} role="img" aria-label="The model and its hook">
        <Preview {...props} />
      </div>
      {AXES.map((label, axis) => (
        <SliderField
          key={label}
          label={label}
          value={hook[axis]}
          range={[0, 1]}
          limits={[-1, 2]}
          step={0.01}
          toEdit={(share) => toEdit(hook.with(axis, share) as Vec3)}
        />
      ))}
    </Modal>
  );
}
