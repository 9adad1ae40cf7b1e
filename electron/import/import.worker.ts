import { serveThread } from "../../node/thread.ts";
import { Jobs } from "./jobs.ts";

serveThread((report) => {
  // Jobs report far more often than a bar can show.
  let percent = -1;
  return new Jobs((share) => {
    if (Math.floor(share * 100) === percent) return;
    percent = Math.floor(share * 100);
    report(share);
  });
});
