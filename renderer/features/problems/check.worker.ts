import type { Finding } from "../../../shared/format/problem.ts";
import { steppedSceneBuilder } from "../../../shared/pipeline/builtCell.ts";
import { cellFindings } from "../../../shared/problems/findProblems.ts";
import type { Steps } from "../../../shared/util/steps.ts";
import type { CellInput } from "../../editor/stringing/cellJob.ts";
import { serve } from "../../workers/serve.ts";

serve(function* (input: CellInput): Steps<Finding[]> {
  return cellFindings(yield* steppedSceneBuilder()(input, input.cell), input);
});
