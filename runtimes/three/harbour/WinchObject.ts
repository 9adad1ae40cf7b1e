import {
  BufferGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  Line,
  LineBasicMaterial,
  Matrix4,
  Mesh,
  MeshPhongMaterial,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";
import { addScaled, subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { BallView, WinchView } from "../../../shared/harbour/inputs.ts";
import { ROPE_STEPS, ropeCurve } from "../../../shared/harbour/winch.ts";

const UP = new Vector3(0, 1, 0);
const ROPE_COLOR = "#2a2c30";
const IRON = new MeshPhongMaterial({ color: "#3d4148", specular: "#55585e", shininess: 36 });
const PAINT = new MeshPhongMaterial({ color: "#f0b429", specular: "#333333" });
const ROPE = new MeshPhongMaterial({ color: ROPE_COLOR });
const HAIRLINE = new LineBasicMaterial({ color: ROPE_COLOR });
const SHAPES = {
  ball: new SphereGeometry(1, 28, 18),
  band: new SphereGeometry(1.012, 28, 2, 0, Math.PI * 2, Math.PI * 0.44, Math.PI * 0.12),
  eye: new TorusGeometry(0.2, 0.065, 8, 16).translate(0, 1.1, 0),
  sheave: new CylinderGeometry(0.2, 0.2, 0.16, 16).rotateX(Math.PI / 2),
  link: new CylinderGeometry(1, 1, 1, 6, 1, true).translate(0, 0.5, 0),
};

/** An iron ball. As a load it has a painted band and an eye for the rope. */
export class BallObject extends Group {
  constructor(isLoad = false) {
    super();
    this.add(new Mesh(SHAPES.ball, IRON));
    if (isLoad) this.add(new Mesh(SHAPES.band, PAINT), new Mesh(SHAPES.eye, IRON));
  }

  show({ at, turn, radius }: BallView): void {
    this.position.set(...at);
    this.quaternion.set(...turn);
    this.scale.setScalar(radius);
  }
}

export function ropeOf({ top, load }: WinchView): Vec3[] {
  const up = UP.clone()
    .applyQuaternion(new Quaternion(...load.turn))
    .toArray();
  return ropeCurve(top, [0, 1, 0], addScaled(load.at, up, load.radius), up);
}

export class WinchObject extends Group {
  /** A game can put its own model in here, in place of the ball. */
  readonly load = new BallObject(true);
  private readonly rope = new InstancedMesh(SHAPES.link, ROPE, ROPE_STEPS);
  /** Keeps the rope unbroken where it is thinner than a pixel. */
  private readonly hairline = new Line(new BufferGeometry(), HAIRLINE);
  private readonly head = new Group().add(new Mesh(SHAPES.sheave, PAINT), this.rope, this.hairline);

  constructor() {
    super();
    this.rope.frustumCulled = false;
    this.hairline.frustumCulled = false;
    this.add(this.head, this.load);
  }

  show(view: WinchView, ropeRadius: number): void {
    const points = ropeOf(view).map((point) => new Vector3(...subtract(point, view.top)));
    points.slice(1).forEach((point, i) => {
      const link = point.clone().sub(points[i]);
      const size = new Vector3(ropeRadius, link.length(), ropeRadius);
      const turn = new Quaternion().setFromUnitVectors(UP, link.normalize());
      this.rope.setMatrixAt(i, new Matrix4().compose(points[i], turn, size));
    });
    this.rope.instanceMatrix.needsUpdate = true;
    this.hairline.geometry.setFromPoints(points);
    this.head.position.set(...view.top);
    this.load.show(view.load);
  }

  override dispose(): void {
    this.rope.dispose();
    this.hairline.geometry.dispose();
  }
}
