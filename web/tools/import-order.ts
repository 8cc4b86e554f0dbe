// Which folder of web/src may import which. Dynamic and type-only imports count like any other.
import ts from "typescript";

const areas = ["accounts", "cards", "practice", "courses", "community", "school", "operating"];
/** Each may use only those before it. The style sheets and the files at the top, such as main.tsx, are part of the app. */
const layers = ["text", "ui", "rules", "device", ...areas.map((area) => `areas/${area}`), "app"];

interface Place {
  layer: string;
  /** A folder of an area or of the app. Any other layer is all one feature. */
  feature: string;
}

/** For each feature, the features that it uses, each with an import that shows it. */
type Uses = Map<string, Map<string, string>>;

/** `files` has the text of each file, by its path from web/src. */
export function importFaults(files: Map<string, string>): string[] {
  const faults: string[] = [];
  const uses: Uses = new Map();
  for (const [path, text] of files) {
    const from = placeOf(path);
    if (!from) {
      faults.push(`${path} is in no layer. The layers are ${layers.join(", ")}, and an area has only folders.`);
      continue;
    }
    for (const target of importsOf(path, text)) {
      const to = placeOf(target);
      const line = `${path} imports ${target}`;
      if (!to) {
        faults.push(`${line}, which is in no layer.`);
      } else if (layers.indexOf(to.layer) > layers.indexOf(from.layer)) {
        faults.push(`${line}, but ${from.layer} lies below ${to.layer}.`);
      } else if (to.layer === from.layer && to.feature !== from.feature) {
        uses.set(from.feature, (uses.get(from.feature) ?? new Map()).set(to.feature, line));
      }
    }
  }
  return [...faults, ...circles(uses).map((lines) => `These make a circle: ${lines.join("; ")}.`)];
}

function placeOf(path: string): Place | null {
  const folders = path.split("/").slice(0, -1);
  if (folders.length === 0) return { layer: "app", feature: "the top" };
  if (folders[0] === "styles") return { layer: "app", feature: "styles" };
  const isArea = folders[0] === "areas";
  const layer = folders.slice(0, isArea ? 2 : 1).join("/");
  if (!layers.includes(layer) || (isArea && folders.length < 3)) return null;
  return { layer, feature: folders.slice(0, isArea ? 3 : layer === "app" ? 2 : 1).join("/") };
}

function importsOf(path: string, text: string): string[] {
  const names = path.endsWith(".css")
    ? [...text.matchAll(/@import "(.*?)"/g)].map(([, name = ""]) => name)
    : importsOfScript(ts.createSourceFile(path, text, ts.ScriptTarget.Latest));
  const base = `file:///src/${path}`;
  return names.filter((name) => name.startsWith(".")).map((name) => new URL(name, base).pathname.replace("/src/", ""));
}

function importsOfScript(file: ts.SourceFile): string[] {
  const names: string[] = [];
  function visit(node: ts.Node): void {
    const name = moduleNamedBy(node);
    if (name && ts.isStringLiteralLike(name)) names.push(name.text);
    ts.forEachChild(node, visit);
  }
  visit(file);
  return names;
}

function moduleNamedBy(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return node.argument.literal;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) return node.arguments[0];
  return undefined;
}

/** The imports that make up each circle. */
function circles(uses: Uses): string[][] {
  const found: string[][] = [];
  const finished = new Set<string>();
  function visit(feature: string, trail: { feature: string; line: string }[]): void {
    const start = trail.findIndex((step) => step.feature === feature);
    if (start >= 0) found.push(trail.slice(start).map(({ line }) => line));
    if (start >= 0 || finished.has(feature)) return;
    for (const [next, line] of uses.get(feature) ?? []) visit(next, [...trail, { feature, line }]);
    finished.add(feature);
  }
  for (const feature of uses.keys()) visit(feature, []);
  return found;
}
