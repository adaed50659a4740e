import { FileUp } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";

/** While this is rendered, files can be dropped anywhere on the page. */
export function DropZone({ onFiles }: { onFiles: (files: File[]) => void }) {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover" || (event.type === "dragleave" && !!event.relatedTarget));
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onFiles]);
  if (!hovering) return null;
  return (
    <div class="drop-zone">
      <FileUp size={36} aria-hidden="true" />
      Drop the file to read its games
    </div>
  );
}
