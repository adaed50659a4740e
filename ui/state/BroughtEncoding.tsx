import { bringInEncoding, notUnicode } from "./bringing";
import { EncodingMenu } from "./encoding";

/** The menu for the files last brought, if they need one. */
export function BroughtEncoding() {
  const brought = notUnicode.value;
  return brought && <EncodingMenu {...brought} onChoose={bringInEncoding} />;
}
