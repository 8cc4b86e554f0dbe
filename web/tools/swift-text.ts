// Lists the keys of the sentences and names that Swift writes for a screen, for a translator to fill in.
import { type Literal, literalsIn } from "./swift-literals";

/** Files whose words go to a terminal, a log, a letter, another program or the API's reference. */
const unseenFiles = [
  /^Sources\/(swot|ReleasedQuestions|SwotStore|SwotServer\/Demo)\//,
  /^Sources\/SwotHTTP\/(Schemas|Server)\//,
  /^Sources\/(Areas\/Operating\/Backups|SwotServer\/Web)\//,
  /\/(AccountLetters|BackupCommands|BackupSettings|Letter|MailServer|Restored)\.swift$/,
  /\/(WeeklyLetters|Log|Metrics|Migrations|Page|ReviewLog|Settings|Configuration)\.swift$/,
];
/** Files that name things: badges, papers, subjects, reasons and kinds of loss. Elsewhere only sentences are shown. */
const namingFiles =
  /^Sources\/SwotRules\/(Courses|Community\/Friends|Practice\/(Papers|Questions))\/|\/(Losses|SearchQueries)\.swift$/;
const unseenCall = /^(log|print|fatalError|precondition(Failure)?|assert(ionFailure)?|Letter|asking)$/;
/** What stands before a string that is compared, or that describes a route's parameter. */
const unseenPlace = /(\bcase|[!=]=|(hasPrefix|hasSuffix|contains)\(|Meaning =)\s*$/;
const code = /\b(SELECT|INSERT|UPDATE|DELETE|CREATE|WHERE)\b|SWOT_|_ISSUER|libcurl/;

export function readSwift(path: string, source: string): string[] {
  if (unseenFiles.some((pattern) => pattern.test(path))) return [];
  const isGenerator = path.startsWith("Sources/SwotRules/Practice/Generators/");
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
  // A notice or a line of the feed starts in lower case, since it follows someone's name.
  const isSentence = /^[\p{L}\d“].* .*([.?!]|: “?0”?)$/u.test(text) && /[a-z]{2}/.test(text);
  // "Row 4" and "The title" fill places in other sentences.
  return isSentence || /^(Rows?|Line|Sheet|The) /.test(text) || (mayBeName && /^([A-Z]|\d )[a-z]/.test(text));
}
