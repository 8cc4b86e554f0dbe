// Runs before anything is drawn, so that the page never flashes in the wrong colours, size or language.
import { applyLook, darkDevice, type Look, withDefaults } from "./device/look";

function savedLook(): Look {
  try {
    return withDefaults(JSON.parse(localStorage.getItem("swot.look") ?? "null"));
  } catch {
    return withDefaults(null);
  }
}

applyLook(savedLook());
darkDevice.addEventListener("change", () => applyLook(savedLook()));

const offered = ["en", ...(document.documentElement.dataset.translations?.match(/[\w-]+/g) ?? [])];
const language = navigator.languages
  .flatMap((tag) => [tag, tag.split("-")[0] ?? tag])
  .find((tag) => offered.includes(tag));
if (language && language !== "en") {
  document.documentElement.lang = language;
  // Only a script that the parser meets is sure to run before the app's modules, which read their words as they load.
  document.write(`<script defer src="/text/${language}.js"></script>` as const);
}
