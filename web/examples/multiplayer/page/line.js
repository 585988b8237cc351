// The socket, with latency added on request.

/**
 * @param {object} options
 * @param {() => number} options.latency Milliseconds to add to a round trip.
 * @param {(data: string | ArrayBuffer) => void} options.onMessage
 * @param {(reason: string) => void} options.onClose
 * @returns {(message: Uint8Array<ArrayBuffer>) => void} Sends.
 */
export function connect({ latency, onMessage, onClose }) {
  /** One direction. It keeps its order when the latency falls. */
  function createLane() {
    let last = Promise.resolve();
    return (/** @type {() => void} */ deliver) => {
      const wait = latency() > 0 && new Promise((resolve) => setTimeout(resolve, latency() / 2));
      last = Promise.all([last, wait]).then(deliver).catch(reportError);
    };
  }
  const [up, down] = [createLane(), createLane()];

  const socket = new WebSocket('/');
  socket.binaryType = 'arraybuffer';
  socket.onmessage = ({ data }) => down(() => onMessage(data));
  socket.onclose = ({ reason }) => down(() => onClose(reason || 'the connection was lost'));
  return (message) => up(() => socket.readyState === WebSocket.OPEN && socket.send(message));
}
