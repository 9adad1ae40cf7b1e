import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { protocol } from "electron";
import { isInside } from "../../node/confine.ts";

const SCHEME = "spanwright";
const HOST = "app";
export const APP_URL = `${SCHEME}://${HOST}/index.html`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
  ".wasm": "application/wasm",
};

/** By protocol and host, because the origin of a custom scheme's URL is "null". */
export function isAppUrl(url: string | undefined): boolean {
  const parsed = url ? URL.parse(url) : null;
  return parsed?.protocol === `${SCHEME}:` && parsed.host === HOST;
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function serveApp(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const path = join(folder, decodeURIComponent(new URL(url).pathname));
    const body = isAppUrl(url) && isInside(folder, path) ? await readFile(path).catch(() => undefined) : undefined;
    if (!body) return new Response("Not found", { status: 404 });
    const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
    return new Response(body, {
      headers: { "content-type": type, "content-security-policy": CONTENT_SECURITY_POLICY },
    });
  });
}
