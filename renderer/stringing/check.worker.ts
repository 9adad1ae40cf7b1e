import { cellFindings } from "../../shared/problems/findProblems.ts";
import type { Finding } from "../../shared/problems/problem.ts";
import { steppedSceneBuilder } from "../../shared/scene/scene.ts";
import type { Steps } from "../../shared/scene/steps.ts";
import { serve } from "../background/serve.ts";
import type { CellInput } from "./sceneJob.ts";

serve(function* (input: CellInput): Steps<Finding[]> {
  return cellFindings(yield* steppedSceneBuilder()(input, input.cell), input);
});
