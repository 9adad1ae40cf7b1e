import { type Document, GLB_BUFFER, type GLTF, type JSONDocument, Logger, WebIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import { isLfsPointer, LFS_POINTER, openContainer, sideFilePath } from "./container.ts";
import { MODEL_LIMITS, ModelError } from "./model.ts";
import { refuseWhatWeLack, takePlainForms } from "./plainForms.ts";
import { pose } from "./posed.ts";

/** What reading needs from its host. */
export interface GltfSource {
  /** Gives a file in the model's folder, or throws the cause. */
  readSideFile(path: string): Promise<Uint8Array<ArrayBuffer>>;
  /** The decoders that these extensions need, by the names that glTF-Transform gives them. */
  decodersFor(extensions: readonly string[]): Promise<Record<string, unknown>>;
}

export interface GltfOptions {
  /** Hidden nodes, skins, morphs, instances and fallbacks are passed over, as they were when cells were made of boxes. */
  unposed?: boolean;
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A few bytes of JSON can ask for gigabytes of zeros, so sizes are checked before anything is allocated. */
function checkSizes({ accessors = [], bufferViews = [], buffers = [], images = [] }: GLTF.IGLTF): void {
  if (buffers.length + images.length > MODEL_LIMITS.sideFiles) {
    throw new ModelError(`it is over the limit of ${MODEL_LIMITS.sideFiles} buffers and images`);
  }
  const elements = accessors.reduce((sum, { count }) => sum + count, 0);
  const bytes = bufferViews.reduce((sum, { byteLength }) => sum + byteLength, 0);
  if (!(elements * 4 <= MODEL_LIMITS.bytes && bytes <= MODEL_LIMITS.bytes)) {
    throw new ModelError(`its data is over the limit of ${MODEL_LIMITS.bytes / 2 ** 20} MB a model`);
  }
}

function checkHierarchy({ nodes = [] }: GLTF.IGLTF): void {
  const parents = new Map(nodes.flatMap(({ children = [] }, parent) => children.map((child) => [child, parent])));
  for (const start of parents.keys()) {
    let depth = 0;
    for (let node = parents.get(start); node !== undefined; node = parents.get(node)) {
      if (++depth > 256) throw new ModelError(`nodes[${start}] is its own ancestor, or is over 256 levels deep`);
    }
  }
}

async function readSideFiles(json: GLTF.IGLTF, source: GltfSource, warnings: string[]) {
  const resources: JSONDocument["resources"] = {};
  for (const list of ["buffers", "images"] as const) {
    for (const [index, entry] of (json[list] ?? []).entries()) {
      const { uri } = entry;
      if (uri === undefined || uri.startsWith("data:")) continue;
      // A key of our own, since a URI could be any text, "__proto__" included.
      entry.uri = `${list}-${index}.${uri.split(".").at(-1)?.toLowerCase()}`;
      try {
        const bytes = await source.readSideFile(sideFilePath(uri));
        if (isLfsPointer(bytes)) throw new ModelError(LFS_POINTER);
        if ("byteLength" in entry && bytes.length < entry.byteLength) {
          throw new ModelError(`it is cut short: it has ${bytes.length} of its ${entry.byteLength} bytes`);
        }
        resources[entry.uri] = bytes;
      } catch (error) {
        const what = `${list}[${index}]: the ${list === "buffers" ? "buffer" : "texture"} "${uri}"`;
        if (list === "buffers") throw new ModelError(`${what} cannot be read: ${messageOf(error)}`);
        warnings.push(`${what} is left out: ${messageOf(error)}`);
        resources[entry.uri] = new Uint8Array(0);
      }
    }
  }
  return resources;
}

/** Reads a .gltf or .glb with its side files. Nothing is ever fetched: every byte comes from `source`. */
export async function readGltf(
  bytes: Uint8Array,
  source: GltfSource,
  { unposed = false }: GltfOptions = {},
): Promise<{ document: Document; warnings: string[] }> {
  const { json, binary } = openContainer(bytes);
  const warnings: string[] = [];
  try {
    refuseWhatWeLack(json);
    checkSizes(json);
    checkHierarchy(json);
    if (!unposed) takePlainForms(json);
    const resources = await readSideFiles(json, source, warnings);
    if (binary) resources[GLB_BUFFER] = binary;
    const io = new WebIO()
      .setLogger(new Logger(Logger.Verbosity.SILENT))
      .registerExtensions(ALL_EXTENSIONS)
      .registerDependencies(await source.decodersFor(json.extensionsUsed ?? []));
    const document = await io.readJSON({ json, resources });
    if (!unposed) pose(document);
    return { document, warnings };
  } catch (error) {
    throw error instanceof ModelError ? error : new ModelError(`it is not valid glTF (${messageOf(error)})`);
  }
}
