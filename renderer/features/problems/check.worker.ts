import type { Finding } from "../../../shared/format/problem.ts";
import { steppedCellBuilder } from "../../../shared/pipeline/builtCell.ts";
import { cellFindings } from "../../../shared/problems/findProblems.ts";
import type { Steps } from "../../../shared/util/steps.ts";
import type { CellInput } from "../../editor/stringing/cellJob.ts";
import { serve } from "../../workers/serve.ts";

serve(function* (input: CellInput): Steps<Finding[]> {
  return cellFindings(yield* steppedCellBuilder()(input, input.cell), input);
});
