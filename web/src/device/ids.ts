/** A UUID. `crypto.randomUUID` needs HTTPS, and Swot works without it. */
export function newId(): string {
  const digits = [...crypto.getRandomValues(new Uint8Array(30))].map((byte) => (byte % 16).toString(16));
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => digits.pop() ?? "0");
}
