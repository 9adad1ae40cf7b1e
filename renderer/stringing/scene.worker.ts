import { serve } from "../background/serve.ts";
import { sceneJob } from "./sceneJob.ts";

serve(sceneJob());
