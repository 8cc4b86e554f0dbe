// Runs before anything is drawn, so that the page never flashes in the wrong colours or size.
import { applyLook, darkDevice, savedLook } from "./device/look";

applyLook(savedLook());
darkDevice.addEventListener("change", () => applyLook(savedLook()));
