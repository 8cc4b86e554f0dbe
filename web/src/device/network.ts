/** Milliseconds to wait after so many failures in a row. Chance keeps a class from coming back all at once. */
export function backoff(failures: number): number {
  return Math.min(60, 2 ** failures) * (500 + Math.random() * 500);
}
