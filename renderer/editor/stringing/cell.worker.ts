import { serve } from "../../workers/serve.ts";
import { cellJob } from "./cellJob.ts";

serve(cellJob());
