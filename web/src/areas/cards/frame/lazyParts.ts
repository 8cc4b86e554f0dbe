// Most cards have no look of their own, so screens fetch these only for one that has.
import { optional } from "../../../ui/optional";

export const FramedFace = optional(() => import("./FramedFace"));
export const LookButton = optional(() => import("./LookButton"));
