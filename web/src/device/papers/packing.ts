// Text as gzip in base 64. Safari before 16.4 has no gzip, and keeps the text as it is.

const gzipOpening = "H4sI";

export async function pack(text: string): Promise<string> {
  if (typeof CompressionStream === "undefined") return text;
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export async function unpack(packed: string): Promise<string> {
  if (!packed.startsWith(gzipOpening)) return packed;
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}
