import { fixingsAtDensity } from "../../../shared/edits/foundFixings.ts";
import { siteBuilder } from "../../../shared/pipeline/site.ts";
import type { CellInput } from "../../editor/stringing/cellJob.ts";
import { serve } from "../../workers/serve.ts";

serve((input: CellInput & { density: number }) => fixingsAtDensity(siteBuilder()(input, input.cell), input.density));
