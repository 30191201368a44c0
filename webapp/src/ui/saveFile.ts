// Long enough for any browser to have read the file.
const keepFileMs = 60_000;

/** Hands a text to the browser as a download. */
export function saveFile(name: string, text: string, type: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keepFileMs);
}
