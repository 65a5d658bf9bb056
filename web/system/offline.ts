// Makes a hosted copy installable. The page needs none of these files to play.
import { create } from "../page/dom.ts";

export function offerOffline(): void {
  if (!location.protocol.startsWith("http")) return;
  const link = (rel: string, href: string): HTMLLinkElement =>
    Object.assign(create("link"), { rel, href });
  const install = async (): Promise<void> => {
    await navigator.serviceWorker.register("service-worker.js");
    document.head.append(
      link("manifest", "manifest.webmanifest"),
      link("apple-touch-icon", "icon.png"),
    );
  };
  // It fails on plain http, in a sandboxed frame, and where index.html is hosted alone.
  install().catch(() => undefined);
}
