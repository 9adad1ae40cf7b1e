import { serve } from "../background/serve.ts";
import { changesJob } from "./changesJob.ts";

serve(changesJob());
