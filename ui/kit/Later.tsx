import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/**
 * Draws its children some frames after what is around them, and `meanwhile` until then. While the engines
 * hold every core, drawing a whole screen at once would keep the page from answering.
 */
export function Later(props: {
  frames?: number;
  meanwhile?: ComponentChildren;
  children: ComponentChildren;
}) {
  const [left, setLeft] = useState(props.frames ?? 1);
  useEffect(() => setLeft(Math.max(0, left - 1)), [left]);
  return <>{left && props.frames !== 0 ? props.meanwhile : props.children}</>;
}
