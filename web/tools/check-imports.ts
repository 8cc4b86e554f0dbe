// Fails on any import in web/src that goes against the order. Run by scripts/check-imports.
import ts from "typescript";
import { importFaults } from "./import-order";

const { sys } = ts;
const root = "web/src/";
const paths = sys.readDirectory(root, [".ts", ".tsx", ".css"]);
const faults = importFaults(new Map(paths.map((path) => [path.slice(root.length), sys.readFile(path) ?? ""])));
if (paths.length === 0) faults.push(`There is nothing in ${root}.`);
sys.write(faults.map((fault) => `${fault}\n`).join(""));
sys.exit(faults.length > 0 ? 1 : 0);
