import { app, session } from "electron";

/** The editor shows its own page and nothing else, and never uses the network. */
export function lockDown(): void {
  app.on("web-contents-created", (_, contents) => {
    contents.on("will-navigate", (event) => event.preventDefault());
    contents.on("will-attach-webview", (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: "deny" }));
  });
  const { defaultSession } = session;
  // The walking and flying cameras hold the pointer.
  const isAllowed = (permission: string): boolean => permission === "pointerLock";
  defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(isAllowed(permission)));
  defaultSession.setPermissionCheckHandler((_, permission) => isAllowed(permission));
  // The spell checker downloads its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  const urls = ["http://*/*", "https://*/*", "ws://*/*", "wss://*/*", "file:///*"];
  defaultSession.webRequest.onBeforeRequest({ urls }, (_, answer) => answer({ cancel: true }));
}
