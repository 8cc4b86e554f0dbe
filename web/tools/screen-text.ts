// Finds the words in the web app's source: those that go through the catalogue, and those that should.
import ts from "typescript";

export type Message = string | { one: string; other: string };

export interface Found {
  messages: Message[];
  faults: [node: ts.Node, why: string][];
}

/** How many of each function's arguments come before its wording, and how many forms the wording has. */
const speakers: Record<string, [skipped: number, forms: number]> = {
  t: [0, 1],
  rich: [0, 1],
  plural: [1, 2],
  richPlural: [1, 2],
  count: [1, 2],
};

const shownProperty =
  /^(label|title|text|hint|detail|placeholder|alt|action|above|aria-(label|\w*description|valuetext))$/;
const codeProperty = /^(className|class|key|d|rel|to|href|accept|autoComplete|transform|viewBox|points|rootMargin)$/;
const codeCall =
  /(^console\.\w+|[eE]rror|querySelector(All)?|closest|matches|matchMedia|[sg]et(Attribute|RequestHeader)|headers\??\.get|execCommand|queryCommand\w+|[iI]ncludes|startsWith|endsWith|isTypeSupported)$/;
const codeWords = /^((GET|PUT|POST|PATCH|DELETE) \/|Arrow[A-Z]|(Swot|Enter|Escape|Backspace)$)/;

export function readScreen(file: ts.SourceFile): Found {
  const found: Found = { messages: [], faults: [] };
  const spoken = new Set<ts.Node>();

  function visit(node: ts.Node): void {
    if (ts.isImportDeclaration(node) || ts.isTypeNode(node)) return;
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) readCall(node, node.expression.text);
    if (!spoken.has(node) && isWording(node)) found.faults.push([node, "These words are not in the catalogue."]);
    if (ts.isPropertyAccessExpression(node) && /^toLocale\w*String$/.test(node.name.text)) {
      found.faults.push([node.name, "Use text/formats.ts for dates and numbers."]);
    }
    ts.forEachChild(node, visit);
  }

  function readCall(call: ts.CallExpression, name: string): void {
    const [skipped, forms] = (Object.hasOwn(speakers, name) && speakers[name]) || [];
    if (skipped === undefined || forms === undefined) return;
    const given = call.arguments.slice(skipped, skipped + forms);
    const [one, other] = given.filter(ts.isStringLiteralLike).map((literal) => literal.text);
    if (one === undefined || !given.every(ts.isStringLiteralLike)) {
      found.faults.push([call, `The wording given to ${name} must be written out.`]);
      return;
    }
    for (const literal of given) spoken.add(literal);
    if (name === "count") {
      found.messages.push({ one: `{n} ${one}`, other: `{n} ${other ?? `${one}s`}` });
      return;
    }
    found.messages.push(other === undefined ? one : { one, other });
    const values = call.arguments[skipped + forms];
    const names =
      values && ts.isObjectLiteralExpression(values) ? values.properties.map((each) => each.name?.getText()) : [];
    for (const [, place] of `${one} ${other}`.matchAll(/[{<](\w+)[}>]/g)) {
      if (!names.includes(place) && !(place === "n" && forms === 2))
        found.faults.push([call, `Nothing fills "${place}".`]);
    }
  }

  visit(file);
  return found;
}

/** A guess from how a string looks and where it stands. The browser test of a made-up language catches the rest. */
export function isWording(node: ts.Node): boolean {
  if (ts.isJsxText(node)) return /\p{L}{2}/u.test(node.text.replace(/&\w+;/g, "")) && node.text.trim() !== "Swot";
  const text = ts.isTemplateExpression(node)
    ? [node.head.text, ...node.templateSpans.map((span) => span.literal.text)].join("0")
    : ts.isStringLiteralLike(node) && node.text;
  if (!text || !/[A-Za-z][a-z]/.test(text) || codeWords.test(text)) return false;
  const place = placeOf(node);
  if (place === "code") return false;
  return place === "shown" || /^[A-Z][a-z’]+([ .,:!?…]|$)|[a-z0,.:] [A-Za-z][a-z]|[a-z]{2} 0/.test(text);
}

function placeOf(node: ts.Node): "shown" | "code" | "unknown" {
  const { parent } = node;
  if (ts.isBinaryExpression(parent) && /^[!=]==$/.test(parent.operatorToken.getText())) return "code";
  if (ts.isConditionalExpression(parent) && parent.condition === node) return "code";
  if (ts.isConditionalExpression(parent) || ts.isBinaryExpression(parent) || ts.isParenthesizedExpression(parent)) {
    return placeOf(parent);
  }
  if (ts.isTemplateSpan(parent)) return placeOf(parent.parent);
  if (ts.isJsxExpression(parent)) return ts.isJsxAttribute(parent.parent) ? placeOf(parent) : "shown";
  if (ts.isJsxAttribute(parent) || ts.isPropertyAssignment(parent)) {
    const name = parent.name.getText();
    if (parent.name === node || codeProperty.test(name)) return "code";
    return shownProperty.test(name) && ts.isJsxAttribute(parent) ? "shown" : "unknown";
  }
  if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) {
    return codeCall.test(parent.expression.getText()) ? "code" : "unknown";
  }
  // A string marked `as const` is a name for a program to read.
  return ts.isCaseClause(parent) || ts.isAsExpression(parent) ? "code" : "unknown";
}
