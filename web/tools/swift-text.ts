// Finds the words that Swift writes for a screen. The web app translates them as they arrive: see text/said.ts.
import { type Literal, literalsIn } from "./swift-literals";

/** Files whose words go to a terminal, a log, a letter, another program or the API's reference. */
const unseenFiles = [
  /^Sources\/(swot|SwotStore)\//,
  /^Sources\/SwotHTTP\/(Schemas|Server)\//,
  /^Sources\/(Areas\/Operating\/Backups|SwotServer\/Web)\//,
  /\/(AccountLetters|BackupCommands|BackupSettings|Letter|MailServer|Restored)\.swift$/,
  /\/(WeeklyLetters|Log|Metrics|Migrations|Page|ReviewLog|Settings|Configuration)\.swift$/,
];
/** Files that name things: badges, papers, subjects, reasons and kinds of loss. Elsewhere only sentences are shown. */
const namingFiles = /^Sources\/SwotRules\/(Courses|Friends|Practice|Questions)\/|\/Losses\.swift$/;
const unseenCall = /^(log|print|fatalError|precondition(Failure)?|assert(ionFailure)?|Letter|asking)$/;
/** What stands before a string that is compared, or that describes a route's parameter. */
const unseenPlace = /(\bcase|[!=]=|(hasPrefix|hasSuffix|contains)\(|Meaning =)\s*$/;
const code = /\b(SELECT|INSERT|UPDATE|DELETE|CREATE|WHERE)\b|SWOT_|_ISSUER|libcurl/;
/** With fewer letters of its own, and no quotation marks, a pattern would match sentences that it was not written for. */
const fewestLetters = 10;

export function readSwift(path: string, source: string): string[] {
  if (unseenFiles.some((pattern) => pattern.test(path))) return [];
  const isGenerator = path.startsWith("Sources/SwotRules/Generators/");
  return literalsIn(source)
    .filter((literal) => (isGenerator ? isTopicTitle(literal) : isForScreen(literal, namingFiles.test(path))))
    .map(({ pieces }) => pieces.reduce((message, piece, place) => `${message}{${place - 1}}${piece}`));
}

function isTopicTitle({ before, calls }: Literal): boolean {
  return /\btitle:\s*$/.test(before) && calls.at(-1) === "Generator";
}

/** A guess from how a string looks and where it stands. */
function isForScreen({ pieces, before, calls }: Literal, mayBeName: boolean): boolean {
  if (calls.some((call) => unseenCall.test(call)) || unseenPlace.test(before)) return false;
  const text = pieces.join("0");
  // A bar would be read as the start of a note, and braces as places.
  if (code.test(text) || /[|{}\n]/.test(text) || text !== text.trim()) return false;
  if (pieces.length > 1 && !text.includes("“0”") && text.replace(/\P{L}/gu, "").length < fewestLetters) return false;
  // A notice or a line of the feed starts in lower case, since it follows someone's name.
  const isSentence = /^[\p{L}\d“].* .*([.?!]|: “?0”?)$/u.test(text) && /[a-z]{2}/.test(text);
  // "The title" and its like only ever fill a place in a refusal.
  return isSentence || (mayBeName && /^[A-Z][a-z]/.test(text) && !/^(The|An?) \w+$/.test(text));
}
