import { STATES, type State } from "../../../shared/format/cell.ts";
import type { Finding } from "../../../shared/format/problem.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import type { Scene } from "../../../shared/pipeline/builtCell.ts";
import { drawer } from "../../../shared/pipeline/drawing.ts";
import { isLarge, type SceneSource, type Site } from "../../../shared/pipeline/site.ts";
import { Stringing } from "../../../shared/stringing/stringing.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { Background, type Thread } from "../../workers/Background.ts";
import { cellInput, type PackedScene, type SceneInput } from "./cellJob.ts";
import { type PackedSquare, unpackSquare } from "./packing.ts";

export interface Strung {
  site: Site;
  /** For a state that is not drawn, its `tiles` are those of the state that was asked for. */
  scene: Scene;
  drawn: readonly State[];
}

const sceneWith = (site: Site, stringing: Stringing): Scene => ({
  ...site,
  stringing,
  ...drawer()(stringing, site.style, isLarge(site)),
});

/** What there is to show until the cables come. */
export const withoutCables = (site: Site): Scene => sceneWith(site, new Stringing(site.layout, [], []));

/** A scene that this thread has strung has every state for the asking. */
export const strungHere = (site: Site, scene: Scene): Strung => ({ site, scene, drawn: STATES });

const startWorker = (): Thread => new Worker(new URL("./cell.worker.ts", import.meta.url), { type: "module" });

/** Strings and meshes one cell in the background, and follows its edits there. */
export class SceneWorker {
  private readonly background: Background<SceneInput, PackedScene>;
  private unpack = unpacker();

  constructor(start = startWorker) {
    this.background = new Background(start);
  }

  /** Undefined if a later call ended it. */
  async string(
    source: SceneSource,
    site: Site,
    state: State,
    onProgress?: (share: number) => void,
  ): Promise<Strung | undefined> {
    const { unpack } = this;
    const packed = await this.background.run(
      { ...cellInput(source, site.cell), state, wantsFindings: false },
      onProgress,
    );
    return packed && unpack(packed, site, state);
  }

  /** Quick once the cell is strung. Before that it would end the stringing. */
  async findings(source: SceneSource, { site, drawn }: Strung): Promise<Finding[] | undefined> {
    const input = { ...cellInput(source, site.cell), state: drawn[0], wantsFindings: true };
    return (await this.background.run(input))?.findings;
  }

  stop(): void {
    this.background.stop();
    this.unpack = unpacker();
  }
}

function strungFrom(
  { tiles, drawn, isOverLimit }: PackedScene,
  site: Site,
  asked: State,
  stringing: Stringing,
): Strung {
  const scene: Scene = {
    ...sceneWith(site, stringing),
    isOverLimit: () => isOverLimit,
    tiles: (state) => tiles[drawn.includes(state) ? state : asked],
  };
  return { site, scene, drawn };
}

function unpacker(): (packed: PackedScene, site: Site, asked: State) => Strung {
  let layout: Layout;
  const squareOf = memoize((packed: PackedSquare) => unpackSquare(packed, () => layout));
  return (packed, site, asked) => {
    layout = site.layout;
    return strungFrom(packed, site, asked, new Stringing(layout, packed.squares.map(squareOf), packed.orphans));
  };
}
