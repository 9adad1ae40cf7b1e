import { app, dialog } from "electron";

/** The sandbox is never off unannounced. Says whether to go on. */
export function mayStart(): boolean {
  if (!app.commandLine.hasSwitch("no-sandbox")) return true;
  console.error("Chromium's sandbox is off (--no-sandbox), as it must be for root. Open only projects that you trust.");
  // An AppImage's launcher adds the switch by itself where user namespaces are restricted, and has no terminal.
  if (!app.isPackaged || !process.env.APPIMAGE) return true;
  const answer = dialog.showMessageBoxSync({
    type: "warning",
    title: "Spanwright",
    message: "Start without the sandbox?",
    detail:
      "The sandbox keeps a harmful project or model away from your files. An AppImage cannot have it on a system " +
      "that restricts user namespaces, such as Ubuntu 24.04. To keep it, unpack the tar.gz build instead, and give " +
      "its chrome-sandbox file the owner root and the mode 4755.",
    buttons: ["Quit", "Start without it"],
    defaultId: 0,
    cancelId: 0,
  });
  return answer === 1;
}
