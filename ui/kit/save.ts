/** Hand the player a file. CSV gets the mark that makes Excel read it as UTF-8. */
export function saveFile(name: string, content: string | Blob): void {
  const file = new Blob([name.endsWith(".csv") ? "\ufeff" : "", content], {
    type: "application/octet-stream",
  });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
