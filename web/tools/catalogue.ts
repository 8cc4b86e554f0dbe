// Makes web/text/en-GB.json from the source, and checks the translations against it. Run by scripts/text.
import ts from "typescript";
import { type Message, readScreen } from "./screen-text";
import { readSwift } from "./swift-text";

type Sections = Record<string, Record<string, Message | Record<string, string>>>;

const { sys } = ts;
const cataloguePath = "web/text/en-GB.json";
const faults: string[] = [];
const homes = new Map<string, { section: string; message: Message }>();

function add(section: string, message: Message, path: string): void {
  const english = typeof message === "string" ? message : message.one;
  const known = homes.get(english);
  if (!known) homes.set(english, { section, message });
  else if (JSON.stringify(known.message) !== JSON.stringify(message))
    faults.push(`${path}: "${english}" has two plurals.`);
  else if (known.section !== section) known.section = "everywhere";
}

function files(folder: string, ...extensions: string[]): [path: string, text: string][] {
  return sys.readDirectory(folder, extensions).map((path) => [path, sys.readFile(path) ?? ""]);
}

for (const [path, text] of files("web/src", ".ts", ".tsx")) {
  if (/^web\/src\/text\/(words|rich|formats)/.test(path)) continue;
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const found = readScreen(file);
  for (const message of found.messages)
    add(/(?:areas\/\w+|app)\/(\w+)\//.exec(path)?.[1] ?? "everywhere", message, path);
  for (const [node, why] of found.faults) {
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    faults.push(`${path}:${line + 1}: ${why} ${node.getText().trim().split("\n")[0]}`);
  }
}

for (const [path, text] of files("Sources", ".swift")) {
  for (const message of readSwift(path, text)) if (!homes.has(message)) add("rules-and-server", message, path);
}

// The names in Swot's own formats are shown as the rules' are.
type Format = { title: string; about?: string; sections: { title: string }[] };
const formatsPath = "content/exams.json";
for (const { title, about, sections } of JSON.parse(sys.readFile(formatsPath) ?? "[]") as Format[]) {
  for (const message of [title, about, ...sections.map((section) => section.title)]) {
    if (message && !homes.has(message)) add("rules-and-server", message, formatsPath);
  }
}

function shown(english: string): string {
  return english.replace(/\|.*/, "");
}

const sections: Sections = {};
for (const [english, { section, message }] of homes) {
  sections[section] = Object.assign(sections[section] ?? {}, {
    [english]: typeof message === "string" ? shown(message) : { one: shown(message.one), other: shown(message.other) },
  });
}

function places(text: string): string[] {
  return text.match(/\{\w+\}|<\/?\w+>/g) ?? [];
}

for (const [path, text] of files("web/text", ".json").filter(([path]) => path !== cataloguePath)) {
  const translated = Object.values(JSON.parse(text) as Sections).flatMap(Object.entries<Sections[string][string]>);
  for (const [english, translation] of translated) {
    const message = homes.get(english)?.message;
    if (message === undefined) continue;
    const allowed = typeof message === "string" ? places(message) : ["{n}", ...places(message.one + message.other)];
    const used = (typeof translation === "string" ? [translation] : Object.values(translation)).flatMap(places);
    const stray = used.find((place) => !allowed.includes(place));
    if (stray) faults.push(`${path}: the translation of "${english}" has ${stray}, which nothing fills.`);
  }
  sys.write(`${path} has ${translated.filter(([english]) => homes.has(english)).length} of ${homes.size} messages.\n`);
}

const written = `${JSON.stringify(sections, null, 2)}\n`;
if (sys.args.includes("--write")) sys.writeFile(cataloguePath, written);
else if (sys.readFile(cataloguePath) !== written) faults.push(`${cataloguePath} is out of date. Run make format.`);
sys.write(faults.map((fault) => `${fault}\n`).join(""));
sys.exit(faults.length > 0 ? 1 : 0);
