// Finds the words that Swift writes for a screen. The web app translates them as they arrive: see text/said.ts.

export function readSwift(_path: string, _source: string): string[] {
  return [];
}
