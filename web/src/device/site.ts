import { Cell } from "../ui/cell";
import { appName } from "../ui/Screen";
import { api } from "./api";
import { readLocal, writeLocal } from "./localStore";

/** Who runs this server. The app shows what was last heard, and never waits for it. */
export const siteName = new Cell("");
export const siteLogo = new Cell("/icon.svg");

function set(selector: string, attribute: string, value: string): void {
  const element = document.querySelector(selector);
  if (element?.getAttribute(attribute) !== value) element?.setAttribute(attribute, value);
}

/** Puts their name and logo on what lies outside the app: the splash, the browser's tab and the installed app. */
function show(name: string, logo: string | null): void {
  siteName.set(name);
  appName.set(name || "Swot");
  siteLogo.set(logo ?? "/icon.svg");
  document.querySelector(".splash h1")?.replaceChildren(appName.get());
  set(".splash>img", "src", siteLogo.get());
  set("[rel=icon]", "type", logo ? "image/png" : "image/svg+xml");
  set("[rel=icon]", "href", siteLogo.get());
  set("[rel=apple-touch-icon]", "href", logo ?? "/icon-192.png");
  set("[rel=manifest]", "href", name || logo ? "/api/v1/site/manifest" : "/app.webmanifest");
}

export async function refreshSite(): Promise<void> {
  show(readLocal("siteName") ?? "", readLocal("siteLogo"));
  const site = await api("GET /api/v1/site", undefined).catch(() => null);
  if (!site) return;
  writeLocal("siteName", site.name);
  writeLocal("siteLogo", site.logo ?? null);
  show(site.name, site.logo ?? null);
}
