import { poledRoads } from "../../../shared/pipeline/poledRoads.ts";
import { siteBuilder } from "../../../shared/pipeline/site.ts";
import type { CellInput } from "../../editor/stringing/cellJob.ts";
import { serve } from "../../workers/serve.ts";

serve((input: CellInput) => poledRoads(input, siteBuilder()(input, input.cell)));
