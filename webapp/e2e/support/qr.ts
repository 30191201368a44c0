import type { Locator } from "@playwright/test";
import jsQR from "jsqr";

/** Reads a QR code from a screenshot, as a camera would that takes only dark on light. */
export async function scan(code: Locator): Promise<string | undefined> {
  const { pixels, width, height } = await code.evaluate(
    async (_, png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas?.drawImage(image, 0, 0);
      return { pixels: canvas?.getImageData(0, 0, width, height).data.join() ?? "", width, height };
    },
    (await code.screenshot()).toString("base64"),
  );
  const data = Uint8ClampedArray.from(pixels.split(","), Number);
  return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}
