import type { ReactElement } from "react";

/** Scanners need this many light modules round a QR code. */
const margin = 4;

export function Scannable({ qr, label }: { qr: { size: number; path: string }; label: string }): ReactElement {
  const side = qr.size + 2 * margin;
  return (
    <svg viewBox={`${-margin} ${-margin} ${side} ${side}`} role="img" aria-label={label}>
      <path d={qr.path} />
    </svg>
  );
}
