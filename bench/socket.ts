import WebSocket from "ws";

/** Opens a WebSocket with the same settings for both sides. */
export function openSocket(url: string, protocol?: string, localAddress?: string): WebSocket {
  return new WebSocket(url.replace(/^http/, "ws"), protocol, {
    localAddress,
    perMessageDeflate: false,
    skipUTF8Validation: true,
    // A mask of zeros spares the generator a pass over each message. Servers unmask it like any other.
    generateMask: (mask) => mask.fill(0),
  });
}
