import { serve } from "../../workers/serve.ts";
import { sceneJob } from "./cellJob.ts";

serve(sceneJob());
