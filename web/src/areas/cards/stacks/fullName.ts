/** "French › Food", for a list in which stacks from different branches stand together. */
export function fullName({ path }: { path: string[] }): string {
  return path.join(" › ");
}
