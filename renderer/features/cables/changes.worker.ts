import { serve } from "../../workers/serve.ts";
import { changesJob } from "./changesJob.ts";

serve(changesJob());
