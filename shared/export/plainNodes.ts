// The nodes of `--plain`: the same cables for an engine that has only standard materials.

import type { Document, Material, Node, Primitive } from "@gltf-transform/core";
import type { Instance } from "../art/instances.ts";
import { LINK_METAL } from "../art/links.ts";
import { type BodyPictures, chainRibbons, linkPictures, ropePictures } from "../art/plainBodies.ts";
import { type PlainLook, plainSurfaces } from "../art/plainSurfaces.ts";
import type { Skin } from "../art/skin.ts";
import { vectorAt } from "../art/surface.ts";
import { STATES } from "../format/cell.ts";
import type { Style } from "../format/style.ts";
import { round, roundPoint, scale, subtract, type Vec3 } from "../geometry/vector.ts";
import type { DressedMesh } from "../mesh/cableArt.ts";
import type { MeshData } from "../mesh/meshBuilder.ts";
import { nearBracketMesh, poseOf } from "../mesh/nearBrackets.ts";
import { wireMesh } from "../mesh/wireMesh.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { BARE_LOOK, type LookUniforms, styleUniforms } from "../shader/uniforms.ts";
import { onDemand } from "../util/memoizeLast.ts";
import { times } from "../util/times.ts";
import { addArtMesh, addArtPrimitive, addPicture, copyPicture, setEmission } from "./artMesh.ts";
import { artNodeNames, type CellArt } from "./cellArt.ts";
import { addAccessor } from "./gltfWriter.ts";
import { seatsByStyle } from "./nearBrackets.ts";
import { wireNodeNames } from "./nodeNames.ts";
import { describeOtherStyles } from "./otherStyles.ts";

/** How much of its brightest a pulse gives, on average along a cable. */
const MEAN_PULSE = 0.2;

const hexOf = (color: Vec3): string =>
  color.map((channel) => `0${Math.round(255 * channel ** (1 / 2.2)).toString(16)}`.slice(-2)).join("");

function addMaterial(document: Document, { part, glows, color }: PlainLook, uniforms: LookUniforms): Material {
  const { sw_glow, sw_flicker, sw_pulse_glow, sw_roughness } = uniforms;
  const paint = glows ? scale(color, 1 - 0.75 * Math.min(sw_glow, 1)) : color;
  const material = document
    .createMaterial(`${glows ? "glow" : part}_${hexOf(color)}`)
    .setBaseColorFactor([...paint, 1])
    .setMetallicFactor(0)
    .setRoughnessFactor(sw_roughness)
    .setDoubleSided(part === "sheet");
  const strength = glows ? sw_glow * (1 - sw_flicker / 2) : part === "cable" ? sw_pulse_glow * MEAN_PULSE : 0;
  return setEmission(document, material, color, round(strength));
}

function addBody(document: Document, material: Material, { shade, bumps }: BodyPictures): void {
  const picture = addPicture(document, shade, "image/png");
  if (material.getBaseColorTexture()) material.setOcclusionTexture(picture);
  else material.setBaseColorTexture(picture);
  if (!material.getNormalTexture()) material.setNormalTexture(addPicture(document, bumps, "image/png"));
}

function addSkin(document: Document, material: Material, skin: Skin, { files }: CellArt): void {
  const [texture, normalMap] = [skin.texture, skin.normalMap].map((path) =>
    copyPicture(document, files.get(path ?? "")?.surfaces[0].material?.getBaseColorTexture()),
  );
  material.setBaseColorTexture(texture).setNormalTexture(normalMap);
  if (material.getEmissiveFactor().some(Boolean)) material.setEmissiveTexture(texture);
  if (skin.twist > 0) addBody(document, material, ropePictures());
}

function addLinkMaterial(document: Document, { color, roughness }: Skin): Material {
  const material = document.createMaterial("chain").setBaseColorFactor([...color, 1]);
  addBody(document, material, linkPictures());
  // A low cut-off keeps a far chain, whose holes have blurred, from vanishing.
  material.setAlphaMode("MASK").setAlphaCutoff(0.2).setDoubleSided(true);
  return material.setMetallicFactor(LINK_METAL).setRoughnessFactor(roughness);
}

/** Blender imports every scene into one, and would show all four states at once. It applies this clip as it imports. */
function hideAtFirst(document: Document, hidden: readonly Node[]): void {
  const clip = document.createAnimation("starting_state");
  const [time, nothing] = [new Float32Array(1), new Float32Array(3)];
  const sampler = document
    .createAnimationSampler()
    .setInterpolation("STEP")
    .setInput(addAccessor(document, "SCALAR", time))
    .setOutput(addAccessor(document, "VEC3", nothing));
  clip.addSampler(sampler);
  for (const node of hidden)
    clip.addChannel(document.createAnimationChannel().setTargetNode(node).setTargetPath("scale").setSampler(sampler));
}

/** The nodes of each state, in their order, and the nodes that are in every state. */
export function addPlainNodes(
  document: Document,
  built: BuiltCell,
  art?: CellArt,
): { states: Node[][]; others: Node[] } {
  const { origin } = built.layout;
  const materials = new Map<string, Material>();
  const linkMaterial = onDemand((skin: Skin) => addLinkMaterial(document, skin));
  const modelMesh = onDemand((path: string) => {
    const file = art?.files.get(path);
    return art && file ? addArtMesh(document, artNodeNames(art).get(path) ?? "", file) : null;
  });

  function primitivesOf(mesh: MeshData, uniforms: LookUniforms, skin?: Skin): Primitive[] {
    return plainSurfaces(mesh, skin).map(({ look, surface }) => {
      const key = JSON.stringify([look, uniforms, skin]);
      const material = materials.get(key) ?? addMaterial(document, look, uniforms);
      if (!materials.has(key) && look.part === "cable" && art && skin) addSkin(document, material, skin, art);
      materials.set(key, material);
      return addArtPrimitive(document, surface, material);
    });
  }

  function cablesOf(mesh: DressedMesh, style: Style): Primitive[] {
    const skin = art?.skins.find((each) => each.style === style.id);
    const ribbons = chainRibbons(mesh.art?.chains ?? [], origin);
    const links = skin && ribbons.indices.length > 0 ? [addArtPrimitive(document, ribbons, linkMaterial(skin))] : [];
    return [...primitivesOf(mesh, styleUniforms(style), skin), ...links];
  }

  function addNode(name: string, primitives: Primitive[], instances: readonly Instance[] = []): Node {
    const node = document.createNode(name).setTranslation(origin);
    if (primitives.length > 0) node.setMesh(document.createMesh(name));
    for (const primitive of primitives) node.getMesh()?.addPrimitive(primitive);
    for (const { model, at, rotation, scale: size } of instances) {
      const copy = document.createNode().setMesh(modelMesh(model));
      copy.setTranslation(roundPoint(subtract(at, origin), 3)).setScale(roundPoint(size, 3));
      node.addChild(copy.setRotation(rotation.map((part) => round(part, 5)) as typeof rotation));
    }
    return node;
  }

  /** An engine with no code of ours cannot tell which are near, so all have their detail. Those of one length share a mesh. */
  function addNearBrackets(): Node[] {
    const copies = seatsByStyle(built).flatMap(({ style, seats }) => {
      const meshOf = onDemand((gap: string) => {
        const mesh = document.createMesh("bracket");
        const shape = nearBracketMesh(style, JSON.parse(gap));
        for (const primitive of primitivesOf(shape, BARE_LOOK)) mesh.addPrimitive(primitive);
        return mesh;
      });
      return times(seats.length / 6, (i) => {
        const [root, at] = [vectorAt(seats, 2 * i), vectorAt(seats, 2 * i + 1)];
        const { turn, gap } = poseOf(root, at);
        const copy = document.createNode().setMesh(meshOf(JSON.stringify(roundPoint(gap, 2))));
        copy.setRotation([0, round(Math.sin(turn / 2), 5), 0, round(Math.cos(turn / 2), 5)]);
        return copy.setTranslation(roundPoint(root, 3));
      });
    });
    if (copies.length === 0) return [];
    const node = addNode("bracket_detail", []);
    for (const copy of copies) node.addChild(copy);
    return [node];
  }

  const restyled = describeOtherStyles(built);
  const states = STATES.map((state) => [
    addNode(`cables_${state}`, cablesOf(built.mesh(state), built.style), art?.hung[state]),
    ...restyled.map(({ style, nodes }) => addNode(nodes[state], cablesOf(built.mesh(state, style), style))),
  ]);
  hideAtFirst(document, states.toSpliced(STATES.indexOf(built.cell.state), 1).flat());
  const names = wireNodeNames(built.wires);
  const wires = built.wires.map((wire, index) =>
    addNode(names[index], primitivesOf(wireMesh(wire, origin), BARE_LOOK)),
  );
  return {
    states,
    others: [...wires, ...addNearBrackets(), ...(art?.fixed.length ? [addNode("brackets", [], art.fixed)] : [])],
  };
}
