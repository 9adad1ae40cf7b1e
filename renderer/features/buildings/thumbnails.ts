import PQueue from "p-queue";
import {
  Box3,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  PerspectiveCamera,
  Scene,
  Sphere,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Recipe } from "../../../shared/format/recipe.ts";
import { resolveRecipe } from "../../../shared/layout/resolveRecipe.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { memoizeLast } from "../../../shared/util/memoizeLast.ts";
import { recipeObject } from "./recipeObject.ts";

export const THUMBNAIL_PIXELS = 160;
const FIELD_OF_VIEW = 24;
const VIEW_FROM = new Vector3(0.55, 0.36, 1).normalize();

/** One renderer draws every thumbnail, since a browser allows only a few WebGL contexts. */
const studio = memoizeLast(() => {
  const renderer = new WebGLRenderer({ alpha: true, antialias: true });
  renderer.setSize(THUMBNAIL_PIXELS, THUMBNAIL_PIXELS, false);
  const sun = new DirectionalLight("#fff1dc", 2.2);
  sun.position.set(-2, 4, 5);
  return { renderer, scene: new Scene().add(sun, new HemisphereLight("#e4edff", "#a39684", 1.7)) };
});

async function draw(recipe: Recipe): Promise<ImageBitmap> {
  const object = await recipeObject(resolveRecipe(recipe));
  const { renderer, scene } = studio();
  const { center, radius } = new Box3().setFromObject(object).getBoundingSphere(new Sphere());
  const away = Math.max(radius, 0.01) / Math.sin((FIELD_OF_VIEW * Math.PI) / 360);
  const camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, away / 2, away * 2);
  camera.position.copy(center).addScaledVector(VIEW_FROM, away);
  camera.lookAt(center);
  renderer.render(scene.add(object), camera);
  scene.remove(object);
  object.traverse((child) => child instanceof Mesh && child.geometry.dispose());
  return createImageBitmap(renderer.domElement);
}

const queue = new PQueue({ concurrency: 1 });

/** They are drawn one at a time, with room for input between. Undefined if it cannot be drawn. */
export const thumbnailOf = memoize(
  (recipe: Recipe): Promise<ImageBitmap | undefined> =>
    queue.add(async () => {
      await new Promise((resolve) => setTimeout(resolve));
      return draw(recipe).catch(() => undefined);
    }),
);
