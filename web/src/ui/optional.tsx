import { type ComponentType, lazy, type ReactElement, Suspense } from "react";

/** A part that is fetched when it is first shown. Its screen still opens when it cannot be. */
export function optional<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactElement {
  const Part = lazy(() => load().catch(() => ({ default: () => null }))) as unknown as ComponentType<Props>;
  return (props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}
