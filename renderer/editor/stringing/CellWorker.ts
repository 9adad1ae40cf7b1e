import { STATES, type State } from "../../../shared/format/cell.ts";
import type { Finding } from "../../../shared/format/problem.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { cellFinisher } from "../../../shared/pipeline/builtCell.ts";
import { drawingBuilder } from "../../../shared/pipeline/drawing.ts";
import { isLarge, type RecipesAndStyles, type Site } from "../../../shared/pipeline/site.ts";
import { Stringing } from "../../../shared/stringing/stringing.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { Background, type Thread } from "../../workers/Background.ts";
import { cellInput, type PackedCell, type StringingInput } from "./cellJob.ts";
import { type PackedSquare, unpackSquare } from "./packing.ts";

export interface Strung {
  site: Site;
  /** Asked for a state that has not been meshed yet, `tiles` gives the last requested state's instead. */
  built: BuiltCell;
  drawn: readonly State[];
}

/** A cell without cables, to show while the worker strings it. */
export const withoutCables = (site: Site): BuiltCell => {
  const stringing = new Stringing(site.layout, [], []);
  return { ...site, stringing, runs: [], ...drawingBuilder()(stringing, site.style, isLarge(site)) };
};

/** A cell that was strung on this thread can mesh any state on demand. */
export const strungHere = (site: Site, built: BuiltCell): Strung => ({ site, built, drawn: STATES });

const startWorker = (): Thread => new Worker(new URL("./cell.worker.ts", import.meta.url), { type: "module" });

/** Strings and meshes one cell in the background, and follows its edits there. */
export class CellWorker {
  private readonly background: Background<StringingInput, PackedCell>;
  private unpack = unpacker();

  constructor(start = startWorker) {
    this.background = new Background(start);
  }

  /** Gives undefined if a later call has replaced this one. */
  async string(
    source: RecipesAndStyles,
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

  /** Call this only once the cell is strung, since it would cancel stringing that is under way. */
  async findings(source: RecipesAndStyles, { site, drawn }: Strung): Promise<Finding[] | undefined> {
    const input = { ...cellInput(source, site.cell), state: drawn[0], wantsFindings: true };
    return (await this.background.run(input))?.findings;
  }

  stop(): void {
    this.background.stop();
    this.unpack = unpacker();
  }
}

function strungFrom({ tiles, drawn, isOverLimit }: PackedCell, site: Site, asked: State, here: BuiltCell): Strung {
  const built: BuiltCell = {
    ...here,
    isOverLimit: () => isOverLimit,
    tiles: (state) => tiles[drawn.includes(state) ? state : asked],
  };
  return { site, built, drawn };
}

function unpacker(): (packed: PackedCell, site: Site, asked: State) => Strung {
  let latest: Site;
  // The runs are routed here too, since the tools need their shapes.
  const finished = cellFinisher();
  const squareOf = memoize((packed: PackedSquare) => unpackSquare(packed, () => latest));
  return (packed, site, asked) => {
    latest = site;
    return strungFrom(
      packed,
      site,
      asked,
      finished(site, new Stringing(site.layout, packed.squares.map(squareOf), packed.orphans)),
    );
  };
}
