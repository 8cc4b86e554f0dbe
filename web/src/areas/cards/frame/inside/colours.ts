/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Colour = readonly [red: number, green: number, blue: number, opacity: number];

const known = new Map<string, Colour>();
let pixel: CanvasRenderingContext2D | null = null;

export function colourOf(css: string): Colour {
  const colour = known.get(css) ?? (css.startsWith("rgb") ? read(css) : painted(css));
  known.set(css, colour);
  return colour;
}

function read(css: string): Colour {
  const [red = 0, green = 0, blue = 0, opacity = 1] = css.match(/[\d.]+/g)?.map(Number) ?? [];
  return [red, green, blue, opacity];
}

/** For any other notation, which the browser alone need know. */
function painted(css: string): Colour {
  pixel ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pixel) return [0, 0, 0, 1];
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = css;
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, opacity = 255] = pixel.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, opacity / 255];
}

export function written([red, green, blue, opacity]: Colour): string {
  return `rgba(${Math.round(red)},${Math.round(green)},${Math.round(blue)},${opacity})`;
}

/** `top` laid over `ground`, which is opaque. */
export function over(top: Colour, ground: Colour, opacity = top[3]): Colour {
  const part = (place: 0 | 1 | 2): number => top[place] * opacity + ground[place] * (1 - opacity);
  return [part(0), part(1), part(2), 1];
}

/** As WCAG defines it. */
export function luminance([red, green, blue]: Colour): number {
  const linear = (part: number): number => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

export function contrast(one: Colour, other: Colour): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Whether it is a colour that may mean something, and not a grey. */
export function hasHue([red, green, blue]: Colour): boolean {
  return Math.max(red, green, blue) - Math.min(red, green, blue) > 40;
}

/** The same hue, with as little black or white in it as makes it easy to read on this paper. */
export function readable(colour: Colour, paper: Colour): Colour {
  const extreme: Colour = luminance(paper) > 0.2 ? [0, 0, 0, 1] : [255, 255, 255, 1];
  for (let tenths = 0; tenths < 10; tenths += 1) {
    const mixed = over(extreme, colour, tenths / 10);
    if (contrast(mixed, paper) >= 4.5) return mixed;
  }
  return extreme;
}
